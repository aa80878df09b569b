//! The prime curves and their peers. libsodium's X25519 stands in for other code for Curve1174 and
//! Snowshoe.

use crate::contender::{entry, prepared, Contender, In, Out};
use crate::sodium;
use graviola::key_agreement::x25519::{PublicKey, StaticPrivateKey};
use monocypher_sys::{crypto_elligator_key_pair, crypto_elligator_map, crypto_elligator_rev};
use std::ffi::c_int;

extern "C" {
    fn gharial_curve25519_x25519(shared: Out, sk: In, curve: In);
    fn gharial_curve25519_dirty_fast(curve: Out, sk: In);
    fn gharial_curve25519_map(curve: Out, hidden: In);
    fn gharial_curve25519_rev(hidden: Out, curve: In, tweak: u8) -> c_int;
    fn gharial_curve25519_keypair(hidden: Out, sk: Out, seed: In) -> c_int;
    fn gharial_curve1174_public_key(point: Out, sk: In);
    fn gharial_curve1174_dh(point: Out, string: In, sk: In) -> c_int;
    fn gharial_snowshoe_mod_q(x: In, r: Out);
    fn gharial_snowshoe_mul_gen(k: In, r: Out, mul4: u8) -> c_int;
    fn gharial_snowshoe_mul(k: In, p: In, r: Out) -> c_int;
}

const FIXED: &str = "prime curves, fixed base";
const VARIABLE: &str = "prime curves, variable base";
const MAP: &str = "Elligator 2 map";
const INVERSE: &str = "Elligator 2 inverse map";
const KEY_PAIR: &str = "Elligator 2 key pair";

const CURVE25519: &str = "gharial Curve25519";
const CURVE1174: &str = "gharial Curve1174";
const SNOWSHOE: &str = "gharial Snowshoe";
const S2N: &str = "s2n-bignum X25519";
const SODIUM: &str = "libsodium X25519";
const MONOCYPHER: &str = "Monocypher";

#[rustfmt::skip]
pub fn contenders(noise: &[[u8; 64]]) -> Vec<Contender<'_>> {
    let first = move |i: usize| noise[i].as_ptr();
    let half = move |i: usize| *noise[i].first_chunk::<32>().unwrap();
    let s2n_key = move |i: usize| StaticPrivateKey::from_array(&half(i));
    unsafe {
        let us = &*prepared(noise.len(), |out, i| gharial_curve25519_map(out, first(i ^ 1))).leak();
        let scalars = &*prepared(noise.len(), |out, i| gharial_snowshoe_mod_q(first(i), out)).leak();
        let points = prepared(noise.len(), |out, i| assert_eq!(gharial_snowshoe_mul_gen(scalars[i ^ 1].as_ptr(), out, 0), 0));
        vec![
            entry(FIXED, SNOWSHOE, move |out, i| gharial_snowshoe_mul_gen(scalars[i].as_ptr(), out, 0)),
            entry(FIXED, CURVE1174, move |out, i| gharial_curve1174_public_key(out, first(i))),
            entry(FIXED, CURVE25519, move |out, i| gharial_curve25519_dirty_fast(out, first(i))),
            entry(FIXED, S2N, move |_, i| s2n_key(i).public_key()),
            entry(FIXED, SODIUM, move |out, i| sodium::x25519_base(out, first(i))),
            entry(VARIABLE, SNOWSHOE, move |out, i| gharial_snowshoe_mul(scalars[i].as_ptr(), points[i].as_ptr(), out)),
            entry(VARIABLE, "gharial Curve1174 (with its map)", move |out, i| gharial_curve1174_dh(out, first(i ^ 1), first(i))),
            entry(VARIABLE, CURVE25519, move |out, i| gharial_curve25519_x25519(out, first(i), us[i].as_ptr())),
            entry(VARIABLE, S2N, move |_, i| s2n_key(i).diffie_hellman(&PublicKey::from_array(us[i].first_chunk().unwrap()))),
            entry(VARIABLE, SODIUM, move |out, i| sodium::x25519(out, first(i), us[i].as_ptr())),
            entry(MAP, CURVE25519, move |out, i| gharial_curve25519_map(out, first(i))),
            entry(MAP, MONOCYPHER, move |out, i| crypto_elligator_map(out, first(i))),
            entry(INVERSE, CURVE25519, move |out, i| gharial_curve25519_rev(out, us[i].as_ptr(), noise[i][32])),
            entry(INVERSE, MONOCYPHER, move |out, i| crypto_elligator_rev(out, us[i].as_ptr(), noise[i][32])),
            entry(KEY_PAIR, CURVE25519, move |out, i| gharial_curve25519_keypair(out, out.add(32), first(i))),
            // Monocypher wipes its seed, so it gets a copy.
            entry(KEY_PAIR, MONOCYPHER, move |out, i| crypto_elligator_key_pair(out, out.add(32), half(i).as_mut_ptr())),
        ]
    }
}
