//! `build.rs` generates the module `p25519_mul`. A crate that commits it needs no build script.

include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// a * b modulo 2^255 - 19, little-endian and not fully reduced.
pub fn multiply(a: &[u8; 32], b: &[u8; 32]) -> [u8; 32] {
    let mut r = [0; 32];
    p25519_mul::p25519_mul(&mut r, a, b);
    r
}

#[test]
fn two_to_the_256_is_38() {
    let (mut root, mut expected) = ([0; 32], [0; 32]);
    (root[16], expected[0]) = (1, 38);
    assert_eq!(multiply(&root, &root), expected);
    println!("on {}", p25519_mul::target());
}
