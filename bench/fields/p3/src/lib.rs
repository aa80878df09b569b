//! The crate's field of degree 128, behind calls like those of a kernel.

use p3_binary_field::Ghash128;
use std::mem::transmute;

type Bytes = [u8; 16];

unsafe fn store(r: *mut Bytes, value: Ghash128) {
    r.write(transmute::<Ghash128, Bytes>(value));
}

/// # Safety
/// Each points to 16 bytes.
#[no_mangle]
pub unsafe extern "C" fn p3_mul(r: *mut Bytes, a: *const Bytes, b: *const Bytes) {
    store(r, Ghash128::from_le_bytes(*a) * Ghash128::from_le_bytes(*b));
}

/// It indexes 320 KiB of tables by its operand, so it is not constant-time.
///
/// # Safety
/// Each points to 16 bytes.
#[no_mangle]
pub unsafe extern "C" fn p3_inv(r: *mut Bytes, a: *const Bytes) {
    store(r, Ghash128::from_le_bytes(*a).invert_or_zero());
}
