use alloc::{format, vec, vec::Vec};
use core::ffi::c_char;

use kem::common::typenum::Unsigned;
use zeroize::Zeroizing;

use crate::secret::Secret;
use crate::{Error, PrivateKey, Scheme, text};

// bindings/common/common.h has these sizes and functions.
const KEY_FILE_ROOM: usize = 288;
const PROBLEM_ROOM: usize = 192;

crate::ffi::c_functions! {
    fn gharial_read_key_file(
        pk: &mut [u8; 64],
        sk: &mut [u8; 32],
        why: &mut [c_char; PROBLEM_ROOM],
        text: *const u8,
        length: usize,
    ) -> *const c_char;
    fn gharial_write_key_file(
        text: *mut u8,
        scheme: *const c_char,
        pk: *const u8,
        pk_length: usize,
        sk: &[u8; 32],
    ) -> usize;
}

impl<S: Scheme> PrivateKey<S> {
    /// Reads the text of a file from `gharial keygen` or [`to_key_file`](Self::to_key_file).
    pub fn from_key_file(file: &[u8]) -> Result<Self, Error> {
        let (mut pk, mut sk, mut why) = ([0; 64], <Secret>::default(), [0; PROBLEM_ROOM]);
        let (start, length) = (file.as_ptr(), file.len());
        // SAFETY: The types give the sizes. The result is a string literal, or else it is null and
        // `why` holds a string.
        let scheme = unsafe {
            match gharial_read_key_file(&mut pk, sk.as_mut(), &mut why, start, length) {
                name if name.is_null() => return Err(Error::KeyFile(text(why.as_ptr()).into())),
                name => text(name),
            }
        };
        if scheme != S::NAME {
            return Err(Error::KeyFile(format!("is for {scheme}, not {}", S::NAME)));
        }
        Self::unchecked(sk, &pk[..S::StringSize::USIZE]).checked()
    }

    /// The text of a key file. It is not encrypted.
    pub fn to_key_file(&self) -> Zeroizing<Vec<u8>> {
        let mut file = Zeroizing::new(vec![0; KEY_FILE_ROOM]);
        let (scheme, pk) = (S::C_NAME.as_ptr(), self.public_key().as_bytes());
        // SAFETY: The room suffices for every scheme.
        let length = unsafe {
            gharial_write_key_file(
                file.as_mut_ptr(),
                scheme,
                pk.as_ptr(),
                pk.len(),
                self.expose_secret(),
            )
        };
        file.truncate(length);
        file
    }
}
