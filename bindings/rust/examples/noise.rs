//! Noise IK through snow, with keys that look random. snow takes keys of 32 bytes.

use gharial::{Compact, PrivateKey, Scheme};
use snow::params::{CipherChoice, DHChoice, HashChoice, NoiseParams};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, Error};
use zeroize::Zeroizing;

const SIZE: usize = 32;

/// What `PrivateKey::to_bytes` gives. The secret alone does not determine the string.
struct HiddenDh(Zeroizing<Vec<u8>>);

impl Dh for HiddenDh {
    fn name(&self) -> &'static str {
        "GharialCompact"
    }

    fn pub_len(&self) -> usize {
        SIZE
    }

    fn priv_len(&self) -> usize {
        2 * SIZE
    }

    fn set(&mut self, key: &[u8]) {
        self.0.copy_from_slice(key);
    }

    fn generate(&mut self, rng: &mut dyn Random) -> Result<(), Error> {
        let mut seed = Zeroizing::new([0; SIZE]);
        rng.try_fill_bytes(&mut *seed)?;
        let key = PrivateKey::<Compact>::from_seed(&seed).map_err(|_| Error::Rng)?;
        self.0 = key.to_bytes();
        Ok(())
    }

    fn pubkey(&self) -> &[u8] {
        &self.0[SIZE..]
    }

    fn privkey(&self) -> &[u8] {
        &self.0
    }

    fn dh(&self, peer: &[u8], out: &mut [u8]) -> Result<(), Error> {
        let shared = Compact::dh(&self.0[..SIZE], &peer[..SIZE]).map_err(|_| Error::Dh)?;
        out[..SIZE].copy_from_slice(shared.as_bytes());
        Ok(())
    }
}

struct Resolver;

impl CryptoResolver for Resolver {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        DefaultResolver.resolve_rng()
    }

    fn resolve_dh(&self, _: &DHChoice) -> Option<Box<dyn Dh>> {
        Some(Box::new(HiddenDh(Zeroizing::new(vec![0; 2 * SIZE]))))
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

/// snow parses only the curves that it knows, so the name that both sides hash is set afterwards.
fn builder<'a>() -> Result<Builder<'a>, Error> {
    let mut protocol: NoiseParams = "Noise_IK_25519_ChaChaPoly_BLAKE2s".parse()?;
    protocol.name = "Noise_IK_GharialCompact_ChaChaPoly_BLAKE2s".into();
    Ok(Builder::with_resolver(protocol, Box::new(Resolver)))
}

fn main() -> Result<(), Error> {
    let (client_key, server_key) = (
        builder()?.generate_keypair()?,
        builder()?.generate_keypair()?,
    );
    let mut client = builder()?
        .local_private_key(&client_key.private)?
        .remote_public_key(&server_key.public)?
        .build_initiator()?;
    let mut server = builder()?
        .local_private_key(&server_key.private)?
        .build_responder()?;

    let (mut wire, mut text) = ([0; 256], [0; 256]);
    let sent = client.write_message(b"hello", &mut wire)?;
    let read = server.read_message(&wire[..sent], &mut text)?;
    assert_eq!(&text[..read], b"hello");
    let sent = server.write_message(b"welcome", &mut wire)?;
    let read = client.read_message(&wire[..sent], &mut text)?;
    assert_eq!(&text[..read], b"welcome");

    assert_eq!(server.get_remote_static(), Some(&client_key.public[..]));
    assert_eq!(client.get_handshake_hash(), server.get_handshake_hash());
    println!("both sides agree, on the target {}", gharial::target());
    Ok(())
}
