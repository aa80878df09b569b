#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

pub mod elligator1;
pub mod elligator2;
mod error;
mod ffi;
mod kem_traits;
mod key_file;
mod keys;
#[rustfmt::skip]
mod raw;
mod scheme;
mod secret;
#[cfg(test)]
mod vectors;
mod x25519;

use core::ffi::{CStr, c_char};

pub use error::Error;
pub use kem;
pub use keys::{PrivateKey, PublicKey};
pub use raw::{Compact, Curve1174, Curve25519, Curve25519Squared, Squared, Swift};
pub use scheme::{Encode, Hidden, Point, Scheme};
pub use secret::SharedSecret;

/// 32 secret, uniform bytes that are used once. Whoever knows a seed can recognise the string made
/// from it. It is not the secret key: to keep a key, store [`PrivateKey::to_bytes`].
pub type Seed = [u8; 32];

crate::ffi::c_functions! {
    fn gharial_target() -> *const c_char;
}

/// The name of the code that runs on this CPU, such as `haswell`.
pub fn target() -> &'static str {
    // SAFETY: The library returns a string literal.
    unsafe { text(gharial_target()) }
}

/// The pointer must be to a C string that lives as long as the result.
unsafe fn text<'a>(pointer: *const c_char) -> &'a str {
    // SAFETY: The caller sees to it.
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().expect("the library's strings are ASCII")
}
