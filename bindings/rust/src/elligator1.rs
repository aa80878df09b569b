//! The parts of [`Curve1174`](crate::Curve1174), for protocols that use them singly.

use crate::error::{Error, check};
use crate::raw;

/// The point that a string maps to.
pub fn map(hidden: &[u8; 32]) -> [u8; 64] {
    let mut point = [0; 64];
    // SAFETY: The types give the sizes.
    unsafe { raw::gharial_curve1174_string_to_point(point.as_mut_ptr(), hidden.as_ptr()) };
    point
}

/// The bare inverse of [`map`]. It gives [`Error::NotInImage`] for half of all points.
///
/// It hides no ordinary public key, which lies in the subgroup and stays recognisable. The string
/// looks random only for a point from [`public_key`] and a fresh random tweak.
/// [`PrivateKey::random`](crate::PrivateKey::random) sees to both.
pub fn rev(point: &[u8; 64], tweak: u8) -> Result<[u8; 32], Error> {
    let mut hidden = [0; 32];
    // SAFETY: The types give the sizes.
    check(unsafe {
        raw::gharial_curve1174_point_to_string(hidden.as_mut_ptr(), point.as_ptr(), tweak)
    })?;
    Ok(hidden)
}

/// The point that a hidden key maps to. The points cover the whole curve only if the secrets are
/// uniform, with no bit cleared.
pub fn public_key(secret: &[u8; 32]) -> [u8; 64] {
    let mut point = [0; 64];
    // SAFETY: The types give the sizes.
    unsafe { raw::gharial_curve1174_public_key(point.as_mut_ptr(), secret.as_ptr()) };
    point
}
