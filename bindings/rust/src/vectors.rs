//! The vectors that the C is tested on. Some have a secret key alone, which only the crate can wrap.

extern crate std;

use alloc::{format, vec, vec::Vec};

use serde_json::Value;

use crate::*;

/// The outputs in the order of their names, or `None` for a function that the crate does not have.
type Outcome = Result<Option<Vec<Vec<u8>>>, Error>;

fn get(inputs: &Value, names: &[&str]) -> Vec<u8> {
    let text = names.iter().find_map(|name| inputs[name].as_str());
    hex::decode(text.unwrap()).unwrap()
}

fn array<const N: usize>(inputs: &Value, name: &str) -> [u8; N] {
    get(inputs, &[name]).try_into().unwrap()
}

fn run<S: Scheme>(operation: &str, inputs: &Value) -> Outcome {
    let peer = || PublicKey::<S>::from_bytes(&get(inputs, &["pk", "string"])).unwrap();
    let sk = || secret::Secret::copy_of(&get(inputs, &["sk"]));
    let key = || PrivateKey::<S>::unchecked(sk(), peer().as_bytes());
    Ok(Some(match operation {
        "keypair" | "key_pair" => {
            let key = PrivateKey::<S>::from_seed(&array(inputs, "seed"))?.checked()?;
            let (sk, pk) = (key.expose_secret(), key.public_key().as_bytes());
            match S::NAME {
                "curve1174" => vec![sk.into(), pk.into()],
                _ => vec![pk.into(), sk.into()],
            }
        }
        "dh" | "shared" => vec![key().dh(&peer())?.as_bytes().into()],
        "encaps" => {
            let (ciphertext, secret) = peer().encaps_from_seed(&array(inputs, "seed"))?;
            vec![ciphertext.to_vec(), secret.as_bytes().into()]
        }
        "decaps" => vec![key().decaps(&get(inputs, &["ct"]))?.as_bytes().into()],
        "decode" => vec![S::decode(&get(inputs, &["in"]))?.to_vec()],
        _ => return Ok(None),
    }))
}

fn run_or_encode<S: Encode>(operation: &str, inputs: &Value) -> Outcome {
    if operation != "encode" {
        return run::<S>(operation, inputs);
    }
    let hidden = S::encode_from_seed(&get(inputs, &["point"]), &array(inputs, "seed"))?;
    Ok(Some(vec![hidden.to_vec()]))
}

fn run_curve25519_squared(operation: &str, inputs: &Value) -> Outcome {
    type S = Curve25519Squared;
    Ok(Some(vec![match operation {
        "hide" => S::hide_from_seed(&get(inputs, &["u"]), &array(inputs, "seed"))?.to_vec(),
        "reveal" => S::reveal(&get(inputs, &["in"]))?.into(),
        _ => return run_or_encode::<S>(operation, inputs),
    }]))
}

fn run_elligator1(operation: &str, inputs: &Value) -> Outcome {
    let tweak = || get(inputs, &["tweak"])[0];
    Ok(Some(vec![match operation {
        "string_to_point" => elligator1::map(&array(inputs, "string")).into(),
        "point_to_string" => elligator1::rev(&array(inputs, "point"), tweak())?.into(),
        "public_key" => elligator1::public_key(&array(inputs, "sk")).into(),
        _ => return run::<Curve1174>(operation, inputs),
    }]))
}

fn run_elligator2(operation: &str, inputs: &Value) -> Outcome {
    let array = |name| array(inputs, name);
    Ok(Some(vec![match operation {
        "map" => elligator2::map(&array("hidden")).into(),
        "rev" => elligator2::rev(&array("curve"), get(inputs, &["tweak"])[0])?.into(),
        "reveal" => Curve25519::reveal(&array("hidden"))?.into(),
        "dirty_fast" => elligator2::dirty_public_key(&array("sk")).into(),
        "x25519" => elligator2::x25519(&array("sk"), &array("curve")).0.to_vec(),
        _ => return run::<Curve25519>(operation, inputs),
    }]))
}

fn run_named(name: &str, inputs: &Value) -> Outcome {
    type Runner = fn(&str, &Value) -> Outcome;
    let runners: [(&str, Runner); 6] = [
        ("squared_", run_or_encode::<Squared>),
        ("swift_", run_or_encode::<Swift>),
        ("compact_", run::<Compact>),
        ("curve25519_squared_", run_curve25519_squared),
        ("curve25519_", run_elligator2),
        ("curve1174_", run_elligator1),
    ];
    let outcome = |(prefix, run): (_, Runner)| Some(run(name.strip_prefix(prefix)?, inputs));
    runners.into_iter().find_map(outcome).unwrap_or(Ok(None))
}

#[test]
fn every_vector_passes() {
    let mut count = 0;
    for (file, prefix) in [
        ("gls254", ""),
        ("prime_kems", ""),
        ("elligator1", "curve1174_"),
        ("elligator2", "curve25519_"),
        ("curve25519_squared", "curve25519_"),
        ("x25519_hidden", "curve25519_"),
    ] {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/vectors");
        let text = std::fs::read(format!("{folder}/{file}.json")).unwrap();
        let contents: Value = serde_json::from_slice(&text).unwrap();
        for case in contents["cases"].as_array().unwrap() {
            let name = format!("{prefix}{}", case["fn"].as_str().unwrap());
            match run_named(&name, &case["in"]) {
                Ok(None) => continue,
                Err(error) => assert_ne!(case["rc"], 0, "{case}: {error}"),
                Ok(Some(outputs)) => {
                    let names = case["out"].as_object().unwrap().keys();
                    let expected: Vec<_> = names.map(|name| get(&case["out"], &[name])).collect();
                    assert!(case["rc"] == 0 && outputs == expected, "{case}");
                }
            }
            count += 1;
        }
    }
    assert_eq!(count, 446);
}
