//! A move copies a value and wipes nothing, so no secret here is ever a value. The C writes each
//! into its place on the heap, and only pointers move.

use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;
use core::ops::{Deref, DerefMut};

use kem::common::array::{Array, ArraySize};
use kem::consts::U32;
use subtle::ConstantTimeEq;
use zeroize::{Zeroize, ZeroizeOnDrop};

/// Copies a byte at a time, since `memcpy` would leave the whole secret in vector registers.
pub(crate) fn copy_secret(to: &mut [u8], from: &[u8]) {
    assert_eq!(to.len(), from.len());
    for (to, from) in to.iter_mut().zip(from) {
        // SAFETY: A reference can be read.
        *to = unsafe { core::ptr::read_volatile(from) };
    }
}

/// `N` bytes that start as zeros, stay in one place, and are wiped there.
#[derive(Default)]
pub(crate) struct Secret<N: ArraySize = U32>(Box<Array<u8, N>>);

impl<N: ArraySize> Secret<N> {
    pub(crate) fn copy_of(bytes: &[u8]) -> Self {
        let mut secret = Self::default();
        copy_secret(&mut secret, bytes);
        secret
    }
}

impl<N: ArraySize> Clone for Secret<N> {
    fn clone(&self) -> Self {
        Self::copy_of(self)
    }
}

impl<N: ArraySize> Deref for Secret<N> {
    type Target = Array<u8, N>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<N: ArraySize> DerefMut for Secret<N> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<N: ArraySize> Drop for Secret<N> {
    fn drop(&mut self) {
        self.as_mut_slice().zeroize();
    }
}

/// The secrets of a batch, end to end as the C takes them. A slice cannot grow, and so cannot move.
pub(crate) struct Secrets<N: ArraySize = U32>(pub(crate) Box<[Array<u8, N>]>);

impl<N: ArraySize> Secrets<N> {
    pub(crate) fn zeros(count: usize) -> Self {
        Self(vec![Array::default(); count].into())
    }

    pub(crate) fn as_mut_ptr(&mut self) -> *mut u8 {
        self.0.as_mut_ptr().cast()
    }

    pub(crate) fn to_shared(&self) -> Vec<SharedSecret<N>> {
        let copies = self.0.iter().map(|each| Secret::copy_of(each));
        copies.map(SharedSecret).collect()
    }
}

impl<N: ArraySize> Drop for Secrets<N> {
    fn drop(&mut self) {
        Array::slice_as_flattened_mut(&mut self.0).zeroize();
    }
}

/// A shared secret of `N` bytes. It does not print, compares in constant time, and is wiped when
/// it is dropped. It lives on the heap, so moving it leaves no copy behind.
#[derive(Clone, Default)]
pub struct SharedSecret<N: ArraySize = U32>(pub(crate) Secret<N>);

impl<N: ArraySize> SharedSecret<N> {
    /// The secret itself.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl<N: ArraySize> PartialEq for SharedSecret<N> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes().ct_eq(other.as_bytes()).into()
    }
}

impl<N: ArraySize> Eq for SharedSecret<N> {}

impl<N: ArraySize> fmt::Debug for SharedSecret<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSecret").finish_non_exhaustive()
    }
}

impl<N: ArraySize> ZeroizeOnDrop for SharedSecret<N> {}
