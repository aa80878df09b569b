//! Ordinary X25519 public keys, as other libraries make and take them.

use crate::error::{Error, check, sized};
use crate::scheme::or_null;
use crate::{Curve25519, Curve25519Squared, Hidden, Scheme, Seed, raw};

impl Curve25519Squared {
    /// Turns an ordinary X25519 public key, such as HPKE or age makes, into a string. That looks
    /// random only if the observer does not know the key, and it is hidden once. Any other `u` is
    /// refused, since it could not come back.
    pub fn hide(u: &[u8]) -> Result<Hidden<Self>, Error> {
        hide(u, None)
    }

    /// Like [`hide`](Self::hide), with the randomness of a seed.
    pub fn hide_from_seed(u: &[u8], seed: &Seed) -> Result<Hidden<Self>, Error> {
        hide(u, Some(seed))
    }

    /// The ordinary X25519 public key in a string from [`hide`](Self::hide) or from a
    /// [`PublicKey`](crate::PublicKey), byte for byte. Every string of the right length gives one,
    /// or zeros if its point has small order.
    pub fn reveal(hidden: &[u8]) -> Result<[u8; 32], Error> {
        reveal::<Self>(raw::gharial_curve25519_squared_reveal, hidden)
    }
}

impl Curve25519 {
    /// The ordinary X25519 public key in a string from a [`PublicKey`](crate::PublicKey). Every
    /// string of the right length gives one, or zeros if its point has small order.
    pub fn reveal(hidden: &[u8]) -> Result<[u8; 32], Error> {
        reveal::<Self>(raw::gharial_curve25519_reveal, hidden)
    }
}

fn hide(u: &[u8], seed: Option<&Seed>) -> Result<Hidden<Curve25519Squared>, Error> {
    let u = sized::<kem::consts::U32>(u)?;
    let mut hidden = Hidden::<Curve25519Squared>::default();
    // SAFETY: The types give the sizes.
    check(unsafe {
        raw::gharial_curve25519_squared_hide(hidden.as_mut_ptr(), u.as_ptr(), or_null(seed))
    })?;
    Ok(hidden)
}

fn reveal<S: Scheme>(
    function: unsafe extern "C" fn(*mut u8, *const u8),
    hidden: &[u8],
) -> Result<[u8; 32], Error> {
    let hidden: &Hidden<S> = sized(hidden)?;
    let mut u = [0; 32];
    // SAFETY: The callers' functions read a string of their scheme, and write 32 bytes.
    unsafe { function(u.as_mut_ptr(), hidden.as_ptr()) };
    Ok(u)
}
