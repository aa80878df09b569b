//! RustCrypto's traits, for code that is generic over its KEM.
//!
//! Their shared keys are plain arrays. Each is copied once, from a place that is then wiped, straight
//! into the caller's.

use kem::common::rand_core::{CryptoRng, TryCryptoRng};
use kem::consts::U32;
use kem::{Ciphertext, Generate, InvalidKey, Key, KeySizeUser, SharedKey};
use zeroize::Zeroize;

use crate::secret::{Secret, copy_secret};
use crate::{PrivateKey, PublicKey, Scheme};

const ALL_BUT_CERTAIN: &str = "a seed fails only by a chance below 2^-200";

impl<S: Scheme> KeySizeUser for PublicKey<S> {
    type KeySize = S::StringSize;
}

impl<S: Scheme> kem::TryKeyInit for PublicKey<S> {
    fn new(key: &Key<Self>) -> Result<Self, InvalidKey> {
        Ok(Self(*key))
    }
}

impl<S: Scheme> kem::KeyExport for PublicKey<S> {
    fn to_bytes(&self) -> Key<Self> {
        self.0
    }
}

/// A tuple that is built as it is returned would pass through temporaries, which nothing wipes.
#[derive(Default)]
struct Encapsulation<S: Scheme>((Ciphertext<S>, SharedKey<S>));

impl<S: Scheme> Drop for Encapsulation<S> {
    fn drop(&mut self) {
        let (_, shared_key) = &mut self.0;
        shared_key.as_mut_slice().zeroize();
    }
}

impl<S: Scheme> kem::Encapsulate for PublicKey<S> {
    type Kem = S;

    /// The trait has no errors. A key of small order gets random bytes for both results, which is
    /// the right answer to a probe.
    fn encapsulate_with_rng<R>(&self, rng: &mut R) -> (Ciphertext<S>, SharedKey<S>)
    where
        R: CryptoRng + ?Sized,
    {
        let (mut seed, mut both) = <(Secret, Encapsulation<S>)>::default();
        let (ciphertext, shared_key) = &mut both.0;
        rng.fill_bytes(&mut seed);
        rng.fill_bytes(ciphertext);
        rng.fill_bytes(shared_key);
        if let Ok((real_ciphertext, secret)) = self.encaps_from_seed(seed.as_ref()) {
            *ciphertext = real_ciphertext;
            copy_secret(shared_key, secret.as_bytes());
        }
        both.0
    }
}

impl<S: Scheme> KeySizeUser for PrivateKey<S> {
    type KeySize = U32;
}

impl<S: Scheme> kem::KeyInit for PrivateKey<S> {
    fn new(seed: &Key<Self>) -> Self {
        Self::from_seed(&seed.0).expect(ALL_BUT_CERTAIN)
    }
}

impl<S: Scheme> Generate for PrivateKey<S> {
    fn try_generate_from_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut seed = <Secret>::default();
        rng.try_fill_bytes(&mut seed)?;
        Ok(Self::from_seed(seed.as_ref()).expect(ALL_BUT_CERTAIN))
    }
}

impl<S: Scheme> kem::Decapsulator for PrivateKey<S> {
    type Kem = S;

    fn encapsulation_key(&self) -> &PublicKey<S> {
        self.public_key()
    }
}

impl<S: Scheme> kem::Decapsulate for PrivateKey<S> {
    fn decapsulate(&self, ciphertext: &Ciphertext<S>) -> SharedKey<S> {
        let secret = self.open(ciphertext);
        *secret.0
    }
}
