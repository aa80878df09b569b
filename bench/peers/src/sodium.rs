//! libsodium's X25519, from the system.

use crate::contender::{In, Out};
use std::ffi::c_int;

#[link(name = "sodium")]
extern "C" {
    #[link_name = "sodium_init"]
    pub fn init() -> c_int;
    #[link_name = "crypto_scalarmult_curve25519"]
    pub fn x25519(shared: Out, sk: In, pk: In) -> c_int;
    #[link_name = "crypto_scalarmult_curve25519_base"]
    pub fn x25519_base(pk: Out, sk: In) -> c_int;
}
