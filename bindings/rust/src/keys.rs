use alloc::{vec, vec::Vec};
use core::ffi::c_char;
use core::fmt;
use core::ptr::null;

use kem::common::array::Array;
use kem::common::typenum::Unsigned;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::error::{Error, check, check_length, sized};
use crate::scheme::{or_null, results};
use crate::secret::{Secret, Secrets, copy_secret};
use crate::{Hidden, Scheme, Seed, SharedSecret};

const SECRET_SIZE: usize = 32;

// bindings/common/common.h has this function.
crate::ffi::c_functions! {
    fn gharial_key_pair_matches(scheme: *const c_char, pk: *const u8, sk: &[u8; 32]) -> bool;
}

/// A hidden public key. Two are equal if they are the same string, and many strings hide one point.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct PublicKey<S: Scheme>(pub(crate) Hidden<S>);

impl<S: Scheme> PublicKey<S> {
    /// Takes a key as it was received. Every string of the right length is one.
    pub fn from_bytes(hidden: &[u8]) -> Result<Self, Error> {
        sized(hidden).cloned().map(Self)
    }

    /// The string to send. It looks random only the first time.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// A ciphertext for the owner of this key, and the secret in it.
    pub fn encaps(&self) -> Result<(Hidden<S>, SharedSecret), Error> {
        self.encaps_with(None)
    }

    /// Like [`encaps`](Self::encaps), with the randomness of a seed.
    pub fn encaps_from_seed(&self, seed: &Seed) -> Result<(Hidden<S>, SharedSecret), Error> {
        self.encaps_with(Some(seed))
    }

    fn encaps_with(&self, seed: Option<&Seed>) -> Result<(Hidden<S>, SharedSecret), Error> {
        let (mut ciphertext, mut secret) = <(Hidden<S>, SharedSecret)>::default();
        let (ct, ss) = (ciphertext.as_mut_ptr(), secret.0.as_mut_ptr());
        // SAFETY: The types give the sizes.
        check(unsafe { (S::RAW.encaps)(ct, ss, self.0.as_ptr(), or_null(seed)) })?;
        Ok((ciphertext, secret))
    }

    /// A ciphertext and its secret for each of many keys. A refused one does not affect the others.
    pub fn encaps_many<'a>(
        keys: impl IntoIterator<Item = &'a Self>,
    ) -> Vec<Result<(Hidden<S>, SharedSecret), Error>> {
        let keys: Vec<_> = keys.into_iter().map(|key| key.0).collect();
        let (pk, count) = (keys.as_ptr().cast(), keys.len());
        let mut ciphertexts = vec![Hidden::<S>::default(); count];
        let (mut secrets, mut codes) = (Secrets::zeros(count), vec![0; count]);
        let (ct, ss) = (ciphertexts.as_mut_ptr().cast(), secrets.as_mut_ptr());
        // SAFETY: All four hold `count` items, whose types give their sizes.
        unsafe { (S::RAW.encaps_many)(ct, ss, pk, null(), count, codes.as_mut_ptr()) };
        let both = ciphertexts.into_iter().zip(secrets.to_shared());
        results(both.collect(), &codes)
    }
}

/// A secret key with its public key. It does not print, and is wiped when it is dropped.
#[derive(Clone)]
pub struct PrivateKey<S: Scheme> {
    secret: Secret,
    public: PublicKey<S>,
}

impl<S: Scheme> PrivateKey<S> {
    /// A key from the system's randomness.
    pub fn random() -> Result<Self, Error> {
        Self::made_with(None)
    }

    /// The key that a seed stands for.
    pub fn from_seed(seed: &Seed) -> Result<Self, Error> {
        Self::made_with(Some(seed))
    }

    fn made_with(seed: Option<&Seed>) -> Result<Self, Error> {
        let (mut hidden, mut secret) = <(Hidden<S>, Secret)>::default();
        let (pk, sk) = (hidden.as_mut_ptr(), secret.as_mut_ptr());
        // SAFETY: The types give the sizes.
        check(unsafe { (S::RAW.keypair)(pk, sk, or_null(seed)) })?;
        Ok(Self::unchecked(secret, &hidden))
    }

    /// Many keys at once, from the system's randomness.
    pub fn random_many(count: usize) -> Result<Vec<Self>, Error> {
        let mut hidden = vec![Hidden::<S>::default(); count];
        let mut secrets = <Secrets>::zeros(count);
        let (pk, sk) = (hidden.as_mut_ptr().cast(), secrets.as_mut_ptr());
        // SAFETY: Both hold `count` items, whose types give their sizes.
        check(unsafe { (S::RAW.keypair_many)(pk, sk, null(), count) })?;
        let key = |(sk, pk): (&Array<_, _>, &Hidden<S>)| Self::unchecked(Secret::copy_of(sk), pk);
        Ok(secrets.0.iter().zip(&hidden).map(key).collect())
    }

    pub(crate) fn unchecked(secret: Secret, pk: &[u8]) -> Self {
        let mut public = PublicKey(Hidden::<S>::default());
        public.0.copy_from_slice(pk);
        Self { secret, public }
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        let (scheme, pk) = (S::C_NAME.as_ptr(), self.public.0.as_ptr());
        // SAFETY: The public key has the size of the named scheme's.
        let matches = unsafe { gharial_key_pair_matches(scheme, pk, self.expose_secret()) };
        matches.then_some(self).ok_or(Error::Mismatch)
    }

    /// Takes what [`to_bytes`](Self::to_bytes) gives, and checks that its halves belong together.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_length(bytes, SECRET_SIZE + S::StringSize::USIZE)?;
        let (sk, pk) = bytes.split_at(SECRET_SIZE);
        Self::unchecked(Secret::copy_of(sk), pk).checked()
    }

    /// The 32 secret bytes, and then the public key.
    pub fn to_bytes(&self) -> Zeroizing<Vec<u8>> {
        let mut bytes = Zeroizing::new(vec![0; SECRET_SIZE + S::StringSize::USIZE]);
        let (sk, pk) = bytes.split_at_mut(SECRET_SIZE);
        copy_secret(sk, &self.secret);
        pk.copy_from_slice(self.public.as_bytes());
        bytes
    }

    /// The 32 secret bytes alone, as [`elligator1`](crate::elligator1) and
    /// [`elligator2`](crate::elligator2) take them.
    pub fn expose_secret(&self) -> &[u8; SECRET_SIZE] {
        self.secret.as_ref()
    }

    /// The public key, which is the same string every time.
    pub fn public_key(&self) -> &PublicKey<S> {
        &self.public
    }

    /// The secret in a ciphertext. Every ciphertext of the right length gives one, so that a probe
    /// learns nothing.
    pub fn decaps(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        Ok(self.open(sized(ciphertext)?))
    }

    pub(crate) fn open(&self, ciphertext: &Hidden<S>) -> SharedSecret {
        let mut secret = <SharedSecret>::default();
        let (pk, sk) = (self.public.0.as_ptr(), self.secret.as_ptr());
        // SAFETY: The types give the sizes.
        unsafe { (S::RAW.decaps)(secret.0.as_mut_ptr(), ciphertext.as_ptr(), pk, sk) };
        secret
    }

    /// Opens many ciphertexts at once.
    pub fn decaps_many(&self, ciphertexts: &[Hidden<S>]) -> Vec<SharedSecret> {
        let count = ciphertexts.len();
        let mut secrets = Secrets::zeros(count);
        let (ss, ct) = (secrets.as_mut_ptr(), ciphertexts.as_ptr().cast());
        // SAFETY: Both hold `count` items, whose types give their sizes.
        unsafe {
            (S::RAW.decaps_many)(ss, ct, self.public.0.as_ptr(), self.secret.as_ptr(), count)
        };
        secrets.to_shared()
    }

    /// The bare shared secret. Hash it with both public keys as they were sent.
    pub fn dh(&self, peer: &PublicKey<S>) -> Result<SharedSecret<S::SharedSize>, Error> {
        S::dh(&self.secret, &peer.0)
    }

    /// The shared secrets of many pairs at once. A refused one does not affect the others.
    pub fn dh_many<'a>(
        pairs: impl IntoIterator<Item = (&'a Self, &'a PublicKey<S>)>,
    ) -> Vec<Result<SharedSecret<S::SharedSize>, Error>> {
        let (keys, peers): (Vec<_>, Vec<_>) = pairs
            .into_iter()
            .map(|(key, peer)| (key, peer.as_bytes()))
            .unzip();
        let (pk, count) = (peers.concat(), keys.len());
        let (mut secrets, mut shared) = (<Secrets>::zeros(count), Secrets::zeros(count));
        for (place, key) in secrets.0.iter_mut().zip(keys) {
            copy_secret(place, &key.secret);
        }
        let (out, sk, mut codes) = (shared.as_mut_ptr(), secrets.as_mut_ptr(), vec![0; count]);
        // SAFETY: All four hold `count` items, whose types give their sizes.
        unsafe { (S::RAW.dh_many)(out, pk.as_ptr(), sk, count, codes.as_mut_ptr()) };
        results(shared.to_shared(), &codes)
    }
}

impl<S: Scheme> fmt::Debug for PrivateKey<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PrivateKey<{:?}> {{ .. }}", S::default())
    }
}

impl<S: Scheme> ZeroizeOnDrop for PrivateKey<S> {}
