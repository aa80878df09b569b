use alloc::{vec, vec::Vec};
use core::ffi::{CStr, c_int};
use core::fmt::Debug;
use core::hash::Hash;
use core::ptr::null;

use kem::common::array::{Array, ArraySize};
use kem::consts::U32;

use crate::error::{Error, check, sized};
use crate::{PrivateKey, PublicKey, Seed, SharedSecret};

/// A public key, a ciphertext or an encoded point, as it is sent.
pub type Hidden<S> = Array<u8, <S as Scheme>::StringSize>;

/// A point of the scheme's curve.
pub type Point<S> = Array<u8, <S as Scheme>::PointSize>;

type In = *const u8;
type Out = *mut u8;

/// Every pointer is to an array of the size that the scheme's types give, or to `count` of them.
/// Only a seed may be null.
pub struct Functions {
    pub(crate) keypair: unsafe extern "C" fn(Out, Out, In) -> c_int,
    pub(crate) dh: unsafe extern "C" fn(Out, In, In) -> c_int,
    pub(crate) encaps: unsafe extern "C" fn(Out, Out, In, In) -> c_int,
    pub(crate) decaps: unsafe extern "C" fn(Out, In, In, In),
    pub(crate) decode: unsafe extern "C" fn(Out, In),
    pub(crate) keypair_many: unsafe extern "C" fn(Out, Out, In, usize) -> c_int,
    pub(crate) dh_many: unsafe extern "C" fn(Out, In, In, usize, *mut c_int) -> c_int,
    pub(crate) encaps_many: unsafe extern "C" fn(Out, Out, In, In, usize, *mut c_int) -> c_int,
    pub(crate) decaps_many: unsafe extern "C" fn(Out, In, In, In, usize),
    pub(crate) decode_many: unsafe extern "C" fn(Out, In, usize),
}

pub struct Encoders {
    pub(crate) encode: unsafe extern "C" fn(Out, In, In) -> c_int,
    pub(crate) encode_many: unsafe extern "C" fn(Out, In, In, usize, *mut c_int) -> c_int,
}

/// No other crate can name this trait, so none can pair the functions with wrong sizes.
pub trait Sealed {
    const C_NAME: &'static CStr;
    const RAW: Functions;
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot encode a given point",
    note = "make a key with `PrivateKey::random`, or give an X25519 public key to `Curve25519Squared::hide`"
)]
pub trait SealedEncoders: Scheme {
    const ENCODERS: Encoders;
}

/// A curve and a way to hide its points. Both sides must use the same one, since a string does not
/// say which it is. If in doubt, take [`Squared`](crate::Squared).
pub trait Scheme:
    Sealed
    + Hash
    + Debug
    + kem::Kem<
        DecapsulationKey = PrivateKey<Self>,
        EncapsulationKey = PublicKey<Self>,
        SharedKeySize = U32,
        CiphertextSize = <Self as Scheme>::StringSize,
    >
{
    /// The size of a public key, of a ciphertext and of an encoded point.
    type StringSize: ArraySize<ArrayType<u8>: Copy>;
    /// The size of a point.
    type PointSize: ArraySize;
    /// The size of the result of [`PrivateKey::dh`].
    type SharedSize: ArraySize;

    /// The name that the command-line tool uses.
    const NAME: &'static str = match Self::C_NAME.to_str() {
        Ok(name) => name,
        Err(_) => unreachable!(),
    };

    /// [`PrivateKey::dh`] for a bare secret, as [`PrivateKey::expose_secret`] gives it, and the peer's
    /// string. A [`Seed`] is not such a secret: with it the two sides would not agree.
    fn dh(secret: &[u8], hidden: &[u8]) -> Result<SharedSecret<Self::SharedSize>, Error> {
        let (secret, hidden): (&Array<u8, U32>, &Hidden<Self>) = (sized(secret)?, sized(hidden)?);
        let mut shared = SharedSecret::<Self::SharedSize>::default();
        // SAFETY: The types give the sizes.
        check(unsafe { (Self::RAW.dh)(shared.0.as_mut_ptr(), hidden.as_ptr(), secret.as_ptr()) })?;
        Ok(shared)
    }

    /// The point that a string hides. Every string of the right length has one.
    fn decode(hidden: &[u8]) -> Result<Point<Self>, Error> {
        let hidden: &Hidden<Self> = sized(hidden)?;
        let mut point = Point::<Self>::default();
        // SAFETY: The types give the sizes.
        unsafe { (Self::RAW.decode)(point.as_mut_ptr(), hidden.as_ptr()) };
        Ok(point)
    }

    /// Decodes many strings at once.
    fn decode_many(hidden: &[Hidden<Self>]) -> Vec<Point<Self>> {
        let count = hidden.len();
        let mut points = vec![Point::<Self>::default(); count];
        // SAFETY: Both hold `count` items, whose types give their sizes.
        unsafe {
            (Self::RAW.decode_many)(points.as_mut_ptr().cast(), hidden.as_ptr().cast(), count)
        };
        points
    }
}

/// A scheme that can hide a given point, which is any whose strings have 64 bytes. The strings of
/// the others come from [`PrivateKey::random`].
///
/// A string looks random only if its point is uniform, unknown to the observer and sent once.
///
/// [`Curve25519Squared`](crate::Curve25519Squared) takes an Edwards point, as in RFC 8032. An X25519
/// public key is not one, though half of them would pass for one: give it to
/// [`hide`](crate::Curve25519Squared::hide).
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot encode a given point",
    note = "make a key with `PrivateKey::random`, or give an X25519 public key to `Curve25519Squared::hide`"
)]
pub trait Encode: Scheme + SealedEncoders {
    /// Hides a point, with the system's randomness.
    fn encode(point: &[u8]) -> Result<Hidden<Self>, Error> {
        encode::<Self>(point, None)
    }

    /// Hides a point, with the randomness of a seed.
    fn encode_from_seed(point: &[u8], seed: &Seed) -> Result<Hidden<Self>, Error> {
        encode::<Self>(point, Some(seed))
    }

    /// Hides many points at once. A refused one does not affect the others.
    fn encode_many(points: &[Point<Self>]) -> Vec<Result<Hidden<Self>, Error>> {
        let count = points.len();
        let (mut hidden, mut codes) = (vec![Hidden::<Self>::default(); count], vec![0; count]);
        let (out, points) = (hidden.as_mut_ptr().cast(), points.as_ptr().cast());
        // SAFETY: All three hold `count` items, whose types give their sizes.
        unsafe { (Self::ENCODERS.encode_many)(out, points, null(), count, codes.as_mut_ptr()) };
        results(hidden, &codes)
    }
}

// A call gets the message of `SealedEncoders`, but only if that is the sole bound here.
impl<S: SealedEncoders> Encode for S {}

fn encode<S: Encode>(point: &[u8], seed: Option<&Seed>) -> Result<Hidden<S>, Error> {
    let point: &Point<S> = sized(point)?;
    let mut hidden = Hidden::<S>::default();
    // SAFETY: The types give the sizes.
    check(unsafe { (S::ENCODERS.encode)(hidden.as_mut_ptr(), point.as_ptr(), or_null(seed)) })?;
    Ok(hidden)
}

pub(crate) fn or_null(seed: Option<&Seed>) -> *const u8 {
    seed.map_or(null(), |seed| seed.as_ptr())
}

pub(crate) fn results<T>(items: Vec<T>, codes: &[c_int]) -> Vec<Result<T, Error>> {
    let result = |(item, &code)| check(code).map(|()| item);
    items.into_iter().zip(codes).map(result).collect()
}

macro_rules! scheme {
    (
        $(#[$doc:meta])* $name:ident, $text:literal,
        string: $string:ty, point: $point:ty, shared: $shared:ty, $raw:expr $(, $encoders:expr)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
        pub struct $name;

        impl crate::scheme::Sealed for $name {
            const C_NAME: &'static core::ffi::CStr = $text;
            const RAW: Functions = $raw;
        }

        $(impl crate::scheme::SealedEncoders for $name {
            const ENCODERS: Encoders = $encoders;
        })?

        impl crate::Scheme for $name {
            type StringSize = $string;
            type PointSize = $point;
            type SharedSize = $shared;
        }

        impl kem::Kem for $name {
            type DecapsulationKey = crate::PrivateKey<Self>;
            type EncapsulationKey = crate::PublicKey<Self>;
            type SharedKeySize = U32;
            type CiphertextSize = $string;
        }
    };
}

pub(crate) use scheme;
