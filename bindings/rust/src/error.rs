use alloc::string::String;
use core::ffi::{c_char, c_int};
use core::fmt;

use kem::common::array::{Array, ArraySize};

/// Why an input was refused.
#[derive(Clone, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// A coordinate is out of range.
    NotCanonical,
    /// The point to encode is the identity.
    Identity,
    /// The point to encode or hide is not on the curve.
    NotOnCurve,
    /// The point to encode or hide has even order.
    NotInGroup,
    /// The operating system gave no random bytes.
    NoRandomness,
    /// An encoder ran out of tries, by a chance below 2^-200.
    NoCandidate,
    /// The peer's key has small order. A peer can provoke this, so do not react to it visibly.
    NoSharedSecret,
    /// No string maps to the point, as is so for half of them.
    NotInImage,
    /// A slice has the wrong length.
    Length {
        /// The right length.
        expected: usize,
        /// The slice's length.
        found: usize,
    },
    /// The two halves of a private key do not belong together.
    Mismatch,
    /// A key file cannot be read. The text ends a sentence about it.
    KeyFile(String),
}

/// The codes of gharial.h, from -1 down.
const REFUSALS: [Error; 8] = [
    Error::NotCanonical,
    Error::Identity,
    Error::NotOnCurve,
    Error::NotInGroup,
    Error::NoRandomness,
    Error::NoCandidate,
    Error::NoSharedSecret,
    Error::NotInImage,
];

crate::ffi::c_functions! {
    fn gharial_strerror(code: c_int) -> *const c_char;
}

pub(crate) fn check(code: c_int) -> Result<(), Error> {
    match code {
        0 => Ok(()),
        _ => Err(REFUSALS[code.unsigned_abs() as usize - 1].clone()),
    }
}

pub(crate) fn check_length(bytes: &[u8], expected: usize) -> Result<(), Error> {
    match bytes.len() {
        found if found != expected => Err(Error::Length { expected, found }),
        _ => Ok(()),
    }
}

pub(crate) fn sized<N: ArraySize>(bytes: &[u8]) -> Result<&Array<u8, N>, Error> {
    let (expected, found) = (N::USIZE, bytes.len());
    Array::slice_as_array(bytes).ok_or(Error::Length { expected, found })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "expected {expected} bytes, found {found}")
            }
            Self::Mismatch => f.write_str("the secret and public keys do not belong together"),
            Self::KeyFile(problem) => write!(f, "the key file {problem}"),
            _ => {
                let before = REFUSALS.into_iter().take_while(|e| e != self).count();
                // SAFETY: The library returns a string literal.
                f.write_str(unsafe { crate::text(gharial_strerror(-1 - before as c_int)) })
            }
        }
    }
}

impl core::error::Error for Error {}
