//! The parts of [`Curve25519`](crate::Curve25519), for protocols such as obfs4 that use them singly.

use alloc::vec::Vec;

use crate::error::{Error, check};
use crate::secret::{Secrets, copy_secret};
use crate::{SharedSecret, raw};

fn apply(function: unsafe extern "C" fn(*mut u8, *const u8), input: &[u8; 32]) -> [u8; 32] {
    let mut u = [0; 32];
    // SAFETY: The callers' functions read 32 bytes and write 32.
    unsafe { function(u.as_mut_ptr(), input.as_ptr()) };
    u
}

/// The u coordinate that a string hides.
pub fn map(hidden: &[u8; 32]) -> [u8; 32] {
    apply(raw::gharial_curve25519_map, hidden)
}

/// The bare inverse of [`map`]. It gives [`Error::NotInImage`] for half of all `u`.
///
/// It hides no ordinary X25519 public key, which stays recognisable: give that to
/// [`hide`](crate::Curve25519Squared::hide). The string looks random only for a `u` from
/// [`dirty_public_key`] and a fresh random tweak.
/// [`PrivateKey::random`](crate::PrivateKey::random) sees to both.
pub fn rev(u: &[u8; 32], tweak: u8) -> Result<[u8; 32], Error> {
    let mut hidden = [0; 32];
    // SAFETY: The types give the sizes.
    check(unsafe { raw::gharial_curve25519_rev(hidden.as_mut_ptr(), u.as_ptr(), tweak) })?;
    Ok(hidden)
}

/// The u that a hidden key maps to: the X25519 public key plus a point of small order.
///
/// The secret must be uniform and not clamped, since its low three bits choose that point. A
/// clamped one, as from OpenSSL, gives a u in the subgroup, which nothing in 32 bytes hides. Make
/// the key with [`PrivateKey::random`](crate::PrivateKey::random), or give the ordinary public key
/// to [`hide`](crate::Curve25519Squared::hide).
pub fn dirty_public_key(secret: &[u8; 32]) -> [u8; 32] {
    apply(raw::gharial_curve25519_dirty_fast, secret)
}

/// The ordinary X25519 public key, which only [`hide`](crate::Curve25519Squared::hide) can hide.
pub fn public_key(secret: &[u8; 32]) -> [u8; 32] {
    apply(raw::gharial_curve25519_public_key, secret)
}

/// The function of RFC 7748. It gives zeros for a `u` of small order.
pub fn x25519(secret: &[u8; 32], u: &[u8; 32]) -> SharedSecret {
    let mut shared = <SharedSecret>::default();
    // SAFETY: The types give the sizes.
    unsafe { raw::gharial_curve25519_x25519(shared.0.as_mut_ptr(), secret.as_ptr(), u.as_ptr()) };
    shared
}

/// [`x25519`] of each secret and its `u`.
pub fn x25519_many<'a>(
    pairs: impl IntoIterator<Item = (&'a [u8; 32], &'a [u8; 32])>,
) -> Vec<SharedSecret> {
    let (keys, curves): (Vec<&[u8; 32]>, Vec<_>) =
        pairs.into_iter().map(|(key, &u)| (key, u)).unzip();
    let count = keys.len();
    let (mut secrets, mut shared) = (<Secrets>::zeros(count), Secrets::zeros(count));
    for (place, key) in secrets.0.iter_mut().zip(keys) {
        copy_secret(place, key);
    }
    let (out, sk) = (shared.as_mut_ptr(), secrets.as_mut_ptr());
    // SAFETY: All three hold `count` items of 32 bytes.
    unsafe { raw::gharial_curve25519_x25519_many(out, sk, curves.as_ptr().cast(), count) };
    shared.to_shared()
}
