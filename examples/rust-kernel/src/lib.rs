extern "C" {
    fn mine_p25519_mul(r: *mut u8, a: *const u8, b: *const u8);
    fn mine_p25519_mul_ref(r: *mut u8, a: *const u8, b: *const u8);
}

/// a * b modulo 2^255 - 19, little-endian and not fully reduced.
pub fn multiply(a: &[u8; 32], b: &[u8; 32]) -> [u8; 32] {
    let fast = is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("adx");
    let kernel = if fast { mine_p25519_mul } else { mine_p25519_mul_ref };
    let mut r = [0; 32];
    // SAFETY: each buffer has 32 bytes, and the CPU has what the kernel needs.
    unsafe { kernel(r.as_mut_ptr(), a.as_ptr(), b.as_ptr()) };
    r
}

#[test]
fn two_to_the_256_is_38() {
    let (mut root, mut expected) = ([0; 32], [0; 32]);
    (root[16], expected[0]) = (1, 38);
    assert_eq!(multiply(&root, &root), expected);
}
