//! The crate as its users see it.

use gharial::kem::{Decapsulate, Encapsulate, FromSeed, Kem, KeyExport};
use gharial::*;

macro_rules! for_each_scheme {
    ($($test:ident),*) => {
        mod every_scheme {
            use super::*;
            $(#[test]
            fn $test() -> Result<(), Error> {
                super::$test::<Squared>()?;
                super::$test::<Swift>()?;
                super::$test::<Compact>()?;
                super::$test::<Curve25519>()?;
                super::$test::<Curve25519Squared>()?;
                super::$test::<Curve1174>()
            })*
        }
    };
}

for_each_scheme!(
    stored_keys_open_ciphertexts,
    damaged_keys_and_wrong_lengths_are_refused,
    batches_agree_with_single_calls,
    the_traits_agree_with_the_methods
);

fn stored_keys_open_ciphertexts<S: Scheme>() -> Result<(), Error> {
    let key = PrivateKey::<S>::random()?;
    let (ciphertext, secret) = key.public_key().encaps()?;
    let from_bytes = PrivateKey::<S>::from_bytes(&key.to_bytes())?;
    let from_file = PrivateKey::<S>::from_key_file(&key.to_key_file())?;
    assert_eq!(from_bytes.decaps(&ciphertext)?, secret);
    assert_eq!(from_file.decaps(&ciphertext)?, secret);
    assert_ne!(PrivateKey::<S>::random()?.decaps(&ciphertext)?, secret);
    Ok(())
}

fn damaged_keys_and_wrong_lengths_are_refused<S: Scheme>() -> Result<(), Error> {
    let key = PrivateKey::<S>::random()?;
    let (mut damaged, file) = (key.to_bytes(), key.to_key_file());
    damaged[5] ^= 1;
    let refusal = PrivateKey::<S>::from_bytes(&damaged).err();
    assert_eq!(refusal, Some(Error::Mismatch));
    for length in 0..file.len() - 1 {
        let result = PrivateKey::<S>::from_key_file(&file[..length]);
        assert!(matches!(result, Err(Error::KeyFile(_))));
    }
    for bad in [&[][..], &[0; 31], &[0; 65]] {
        let errors = [
            PublicKey::<S>::from_bytes(bad).err(),
            PrivateKey::<S>::from_bytes(bad).err(),
            key.decaps(bad).err(),
            S::decode(bad).err(),
            Squared::encode(bad).err(),
        ];
        for error in errors {
            assert!(matches!(error, Some(Error::Length { .. })));
        }
    }
    Ok(())
}

fn batches_agree_with_single_calls<S: Scheme>() -> Result<(), Error> {
    let key = PrivateKey::<S>::random()?;
    for count in [0, 1, 37] {
        let keys = PrivateKey::<S>::random_many(count)?;
        let hidden: Vec<_> = keys.iter().map(|k| k.public_key().to_bytes()).collect();
        let shared = PrivateKey::dh_many(keys.iter().map(|each| (each, key.public_key())));
        let (opened, points) = (key.decaps_many(&hidden), S::decode_many(&hidden));
        let sent = PublicKey::encaps_many(keys.iter().map(PrivateKey::public_key));
        for i in 0..count {
            let (ciphertext, secret) = sent[i].clone()?;
            assert_eq!(keys[i].decaps(&ciphertext)?, secret);
            assert_eq!(shared[i], Ok(key.dh(keys[i].public_key())?));
            assert_eq!(opened[i], key.decaps(&hidden[i])?);
            assert_eq!(points[i], S::decode(&hidden[i])?);
        }
    }
    Ok(())
}

fn the_traits_agree_with_the_methods<S: Scheme>() -> Result<(), Error> {
    let (key, public) = S::generate_keypair();
    let (ciphertext, secret) = public.encapsulate();
    assert_eq!(key.decapsulate(&ciphertext), secret);
    assert_eq!(key.decaps(&ciphertext)?.as_bytes(), secret.as_slice());
    Ok(())
}

#[test]
fn a_seed_gives_one_key_either_way() -> Result<(), Error> {
    let (_, public) = Swift::from_seed(&[7; 32].into());
    assert_eq!(&public, PrivateKey::from_seed(&[7; 32])?.public_key());
    Ok(())
}

#[test]
fn a_key_with_a_negated_point_is_refused() -> Result<(), Error> {
    let key = PrivateKey::<Compact>::random()?;
    let (mut bytes, file) = (key.to_bytes(), key.to_key_file());
    bytes[32] ^= 1;
    let (public, negated) = (key.public_key(), PublicKey::from_bytes(&bytes[32..])?);
    assert_eq!(key.dh(&negated)?, key.dh(public)?);
    let [right, wrong] = [public, &negated].map(|each| hex::encode(each.as_bytes()));
    let file = String::from_utf8_lossy(&file).replace(&right, &wrong);
    for result in [
        PrivateKey::<Compact>::from_bytes(&bytes),
        PrivateKey::from_key_file(file.as_bytes()),
    ] {
        assert_eq!(result.err(), Some(Error::Mismatch));
    }
    Ok(())
}

#[test]
fn a_probe_is_an_error_or_gets_random_bytes() -> Result<(), Error> {
    let (probe, (key, _)) = (
        PublicKey::from_bytes(&[0; 32])?,
        Curve25519::generate_keypair(),
    );
    assert_eq!(key.dh(&probe), Err(Error::NoSharedSecret));
    assert_eq!(probe.encaps(), Err(Error::NoSharedSecret));
    let sent = PublicKey::encaps_many([&probe, key.public_key()]);
    assert!(sent[0] == Err(Error::NoSharedSecret) && sent[1].is_ok());
    let (first, second) = (probe.encapsulate(), probe.encapsulate());
    assert!(first.0 != second.0 && first.1 != second.1);
    Ok(())
}

#[test]
fn a_refused_item_leaves_the_others() -> Result<(), Error> {
    let point = Swift::decode(&[7; 64])?;
    let hidden = Swift::encode_many(&[[0; 64].into(), point, [0xff; 64].into()]);
    assert_eq!(hidden[0], Err(Error::Identity));
    assert_eq!(Swift::decode(&hidden[1].clone()?)?, point);
    assert_eq!(hidden[2], Err(Error::NotCanonical));
    Ok(())
}

#[test]
fn x25519_many_agrees_with_single_calls() {
    let pairs: Vec<_> = (0..11).map(|i| ([99 + i; 32], [i; 32])).collect();
    let pairs = pairs.iter().map(|(secret, u)| (secret, u));
    let singly = pairs
        .clone()
        .map(|(k, u)| gharial::elligator2::x25519(k, u));
    assert!(singly.eq(gharial::elligator2::x25519_many(pairs)));
}

#[test]
fn errors_explain_themselves() -> Result<(), Error> {
    assert!(Error::Identity.to_string().contains("identity"));
    assert!(Error::NotInImage.to_string().contains("string"));
    let file = PrivateKey::<Swift>::random()?.to_key_file();
    let error = PrivateKey::<Squared>::from_key_file(&file).unwrap_err();
    assert_eq!(error.to_string(), "the key file is for swift, not squared");
    Ok(())
}

#[test]
fn secrets_do_not_print() -> Result<(), Error> {
    let key = PrivateKey::<Swift>::random()?;
    let printed = format!("{key:?} {:?}", key.dh(key.public_key())?);
    assert_eq!(printed, "PrivateKey<Swift> { .. } SharedSecret { .. }");
    Ok(())
}

#[test]
fn the_public_key_is_the_ladder_on_the_base_point() {
    let mut nine = [0; 32];
    nine[0] = 9;
    let expected = elligator2::x25519(&[7; 32], &nine);
    assert_eq!(elligator2::public_key(&[7; 32]), expected.as_bytes());
}

#[test]
fn an_ordinary_key_is_hidden_and_revealed() -> Result<(), Error> {
    let u = elligator2::public_key(&[7; 32]);
    let hidden = Curve25519Squared::hide(&u)?;
    assert_eq!(Curve25519Squared::reveal(&hidden)?, u);
    assert_ne!(Curve25519Squared::hide(&u)?, hidden);
    for error in [
        Curve25519Squared::hide(&hidden).err(),
        Curve25519Squared::reveal(&u).err(),
        Curve25519::reveal(&hidden).err(),
    ] {
        assert!(matches!(error, Some(Error::Length { .. })));
    }
    Ok(())
}
