//! GLS254 and its peers. Every key exchange goes from bytes to bytes.

use crate::contender::{entry, in_each_state, prepared, Contender, In, Out};
use crate::sodium;
use crrl::gls254::{Point, Scalar};
use secp256k1::ffi as secp;
use std::ffi::c_int;

extern "C" {
    fn gharial_gls254_squared_encode(out: Out, point: In, seed: In) -> c_int;
    fn gharial_gls254_squared_decode(point: Out, string: In);
    fn gharial_gls254_squared_keypair(pk: Out, sk: Out, seed: In) -> c_int;
    fn gharial_gls254_squared_dh(shared: Out, pk: In, sk: In) -> c_int;
    fn gharial_gls254_swift_encode(out: Out, point: In, seed: In) -> c_int;
    fn gharial_gls254_swift_decode(point: Out, string: In);
    fn gharial_gls254_swift_keypair(pk: Out, sk: Out, seed: In) -> c_int;
    fn gharial_gls254_swift_dh(shared: Out, pk: In, sk: In) -> c_int;
}

const SQUARED: &str = "gharial squared";
const SWIFT: &str = "gharial swift";
const ELLSWIFT: &str = "secp256k1 ElligatorSwift";
const CRRL: &str = "crrl GLS254 (not hidden)";
const SODIUM: &str = "libsodium X25519 (not hidden)";
const KEY_PAIR: [&str; 3] = ["key pair", "key pair, lone", "key pair, cold"];
const SHARED: [&str; 3] = [
    "shared secret",
    "shared secret, lone",
    "shared secret, cold",
];

#[rustfmt::skip]
pub fn contenders(noise: &[[u8; 64]]) -> Vec<Contender<'_>> {
    let first = move |i: usize| noise[i].as_ptr();
    let second = move |i: usize| noise[i ^ 1].as_ptr();
    let scalar = move |i: usize| Scalar::decode_reduce(&noise[i][..32]);
    let crrl_keys = &*Vec::from_iter((0..noise.len()).map(|i| Point::mulgen(&scalar(i ^ 1)).encode())).leak();
    unsafe {
        let context = secp::secp256k1_context_create(secp::SECP256K1_START_NONE).as_ptr();
        let bip324 = secp::secp256k1_ellswift_xdh_hash_function_bip324;
        let points = &*prepared(noise.len(), |out, i| gharial_gls254_swift_decode(out, first(i))).leak();
        let secp_points = prepared(noise.len(), |out, i| secp::secp256k1_ellswift_decode(context, out.cast(), first(i)));
        let in_handshakes = [
            in_each_state(KEY_PAIR, SWIFT, move |out, i| gharial_gls254_swift_keypair(out, out.add(64), first(i))),
            in_each_state(KEY_PAIR, CRRL, move |_, i| Point::mulgen(&scalar(i)).encode()),
            in_each_state(KEY_PAIR, SODIUM, move |out, i| sodium::x25519_base(out, first(i))),
            in_each_state(SHARED, SWIFT, move |out, i| gharial_gls254_swift_dh(out, second(i), first(i))),
            in_each_state(SHARED, CRRL, move |_, i| (Point::decode(&crrl_keys[i]).unwrap() * scalar(i)).encode()),
            in_each_state(SHARED, SODIUM, move |out, i| sodium::x25519(out, first(i), second(i))),
        ];
        let mut all = vec![
            entry("encode", SWIFT, move |out, i| gharial_gls254_swift_encode(out, points[i].as_ptr(), second(i))),
            entry("encode", SQUARED, move |out, i| gharial_gls254_squared_encode(out, points[i].as_ptr(), second(i))),
            entry("encode", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_encode(context, out, secp_points[i].as_ptr().cast(), second(i))),
            entry("decode", SWIFT, move |out, i| gharial_gls254_swift_decode(out, first(i))),
            entry("decode", SQUARED, move |out, i| gharial_gls254_squared_decode(out, first(i))),
            entry("decode", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_decode(context, out.cast(), first(i))),
            entry("key pair", SQUARED, move |out, i| gharial_gls254_squared_keypair(out, out.add(64), first(i))),
            entry("key pair", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_create(context, out, first(i), second(i))),
            entry("shared secret", SQUARED, move |out, i| gharial_gls254_squared_dh(out, second(i), first(i))),
            entry("shared secret", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_xdh(context, out, first(i), second(i), first(i ^ 2), 0, bip324, std::ptr::null_mut())),
        ];
        all.extend(in_handshakes.into_iter().flatten());
        all.sort_by_key(|each| [["encode", "decode"].as_slice(), &KEY_PAIR, &SHARED].concat().iter().position(|&task| task == each.task));
        all
    }
}
