//! What is timed. Every key exchange goes from bytes to bytes.

use crate::Contender;
use crrl::gls254::{Point, Scalar};
use secp256k1::ffi as secp;
use std::ffi::{c_char, c_int, CStr};
use std::hint::black_box;

type In = *const u8;
type Out = *mut u8;

#[link(name = "gharial", kind = "static")]
extern "C" {
    fn gharial_target() -> *const c_char;
    fn gharial_gls254_squared_encode(out: Out, point: In, seed: In) -> c_int;
    fn gharial_gls254_squared_decode(point: Out, string: In);
    fn gharial_gls254_squared_keypair(pk: Out, sk: Out, seed: In) -> c_int;
    fn gharial_gls254_squared_dh(shared: Out, pk: In, sk: In) -> c_int;
    fn gharial_gls254_swift_encode(out: Out, point: In, seed: In) -> c_int;
    fn gharial_gls254_swift_decode(point: Out, string: In);
    fn gharial_gls254_swift_keypair(pk: Out, sk: Out, seed: In) -> c_int;
    fn gharial_gls254_swift_dh(shared: Out, pk: In, sk: In) -> c_int;
}

#[link(name = "sodium")]
extern "C" {
    fn sodium_init() -> c_int;
    fn crypto_scalarmult_curve25519(shared: Out, sk: In, pk: In) -> c_int;
    fn crypto_scalarmult_curve25519_base(pk: Out, sk: In) -> c_int;
}

const SQUARED: &str = "gharial squared";
const SWIFT: &str = "gharial swift";
const ELLSWIFT: &str = "secp256k1 ElligatorSwift";
const CRRL: &str = "crrl GLS254 (not hidden)";
const SODIUM: &str = "libsodium X25519 (not hidden)";

pub fn target() -> &'static str {
    unsafe { CStr::from_ptr(gharial_target()) }
        .to_str()
        .unwrap()
}

/// `run` gets room for its output, and the index of its input.
fn entry<'a, T>(
    task: &'static str,
    name: &'static str,
    run: impl Fn(Out, usize) -> T + 'a,
) -> Contender<'a> {
    let mut out = [0u8; 96];
    let run = Box::new(move |i| drop(black_box(run(out.as_mut_ptr(), i))));
    Contender { task, name, run }
}

/// The 64 bytes that `make` writes for each input.
fn prepared<T>(count: usize, make: impl Fn(Out, usize) -> T) -> Vec<[u8; 64]> {
    let mut values = vec![[0u8; 64]; count];
    for (i, value) in values.iter_mut().enumerate() {
        make(value.as_mut_ptr(), i);
    }
    values
}

#[rustfmt::skip]
pub fn all(noise: &[[u8; 64]]) -> Vec<Contender<'_>> {
    let first = move |i: usize| noise[i].as_ptr();
    let second = move |i: usize| noise[i ^ 1].as_ptr();
    let scalar = move |i: usize| Scalar::decode_reduce(&noise[i][..32]);
    let crrl_keys: Vec<_> = (0..noise.len()).map(|i| Point::mulgen(&scalar(i ^ 1)).encode()).collect();
    unsafe {
        assert!(sodium_init() >= 0);
        let context = secp::secp256k1_context_create(secp::SECP256K1_START_NONE).as_ptr();
        let bip324 = secp::secp256k1_ellswift_xdh_hash_function_bip324;
        let points = &*prepared(noise.len(), |out, i| gharial_gls254_swift_decode(out, first(i))).leak();
        let secp_points = prepared(noise.len(), |out, i| secp::secp256k1_ellswift_decode(context, out.cast(), first(i)));
        vec![
            entry("encode", SWIFT, move |out, i| gharial_gls254_swift_encode(out, points[i].as_ptr(), second(i))),
            entry("encode", SQUARED, move |out, i| gharial_gls254_squared_encode(out, points[i].as_ptr(), second(i))),
            entry("encode", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_encode(context, out, secp_points[i].as_ptr().cast(), second(i))),
            entry("decode", SWIFT, move |out, i| gharial_gls254_swift_decode(out, first(i))),
            entry("decode", SQUARED, move |out, i| gharial_gls254_squared_decode(out, first(i))),
            entry("decode", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_decode(context, out.cast(), first(i))),
            entry("key pair", SWIFT, move |out, i| gharial_gls254_swift_keypair(out, out.add(64), first(i))),
            entry("key pair", SQUARED, move |out, i| gharial_gls254_squared_keypair(out, out.add(64), first(i))),
            entry("key pair", CRRL, move |_, i| Point::mulgen(&scalar(i)).encode()),
            entry("key pair", SODIUM, move |out, i| crypto_scalarmult_curve25519_base(out, first(i))),
            entry("key pair", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_create(context, out, first(i), second(i))),
            entry("shared secret", SWIFT, move |out, i| gharial_gls254_swift_dh(out, second(i), first(i))),
            entry("shared secret", SQUARED, move |out, i| gharial_gls254_squared_dh(out, second(i), first(i))),
            entry("shared secret", CRRL, move |_, i| (Point::decode(&crrl_keys[i]).unwrap() * scalar(i)).encode()),
            entry("shared secret", SODIUM, move |out, i| crypto_scalarmult_curve25519(out, first(i), second(i))),
            entry("shared secret", ELLSWIFT, move |out, i| secp::secp256k1_ellswift_xdh(context, out, first(i), second(i), first(i ^ 2), 0, bip324, std::ptr::null_mut())),
        ]
    }
}
