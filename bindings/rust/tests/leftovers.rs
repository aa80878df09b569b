//! No copy of a secret outlives its drop, on the stack or on the heap.
#![cfg(target_os = "linux")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::convert::Infallible;
use std::fs::File;
use std::hint::black_box;
use std::os::unix::fs::FileExt;
use std::sync::Mutex;

use gharial::kem::common::rand_core::{TryCryptoRng, TryRng};
use gharial::kem::{Decapsulate, Encapsulate, Generate};
use gharial::*;
use zeroize::Zeroize;

const ROOM: usize = 1 << 17;
/// A part of a secret is a find too.
const PIECE: usize = 16;

/// Keeps what each block held when it was freed. Growing a block frees the old one.
struct Recorder(Mutex<([u8; ROOM], usize)>);

#[global_allocator]
static FREED: Recorder = Recorder(Mutex::new(([0; ROOM], 0)));

// SAFETY: The system's allocator does the work.
unsafe impl GlobalAlloc for Recorder {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller sees to it.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (record, used) = &mut *self.0.lock().unwrap();
        let length = layout.size().min(ROOM - *used);
        // SAFETY: The block is live, and the length fits both it and the record.
        unsafe {
            block.copy_to(record[*used..].as_mut_ptr(), length);
            System.dealloc(block, layout);
        }
        *used += length;
    }
}

/// The test holds each secret inverted, so that it never finds its own copy.
fn inverted(secret: &[u8]) -> Vec<u8> {
    secret.iter().map(|byte| !black_box(*byte)).collect()
}

/// The padding keeps the search from overwriting the stack that the call used.
#[inline(never)]
fn far_down(call: &dyn Fn()) -> u64 {
    let padding = black_box([0u8; 1 << 15]);
    black_box(call)();
    black_box(&padding).as_ptr() as u64
}

#[inline(never)]
fn clear_the_stack() {
    black_box(&mut [0u8; 2 * ROOM]);
}

/// Whether a call leaves a piece of any of the inverted secrets on the stack, and on the heap.
fn leaves(secrets: &[Vec<u8>], call: &dyn Fn()) -> [bool; 2] {
    let (memory, mut stack) = (File::open("/proc/self/mem").unwrap(), vec![0; ROOM]);
    clear_the_stack();
    FREED.0.lock().unwrap().1 = 0;
    let top = far_down(call);
    memory.read_exact_at(&mut stack, top - ROOM as u64).unwrap();
    let used = FREED.0.lock().unwrap().1;
    assert!(used < ROOM);
    let heap = FREED.0.lock().unwrap().0[..used].to_vec();
    let pieces: Vec<_> = secrets.iter().flat_map(|s| s.chunks(PIECE)).collect();
    [stack, heap].map(|place| {
        let place = inverted(&place);
        place.windows(PIECE).any(|window| pieces.contains(&window))
    })
}

/// Its first 32 bytes are a seed that the test knows.
struct Counter(u8);

impl TryRng for Counter {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unimplemented!()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        unimplemented!()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for byte in bytes {
            self.0 = black_box(self.0.wrapping_add(37));
            *byte = self.0;
        }
        Ok(())
    }
}

impl TryCryptoRng for Counter {}

fn moved<T>(value: T) {
    drop(black_box(value));
}

fn check<S: Scheme>() -> Result<(), Error> {
    let mut seed = Box::new([0; 32]);
    let Ok(()) = Counter(0).try_fill_bytes(&mut *seed);
    let key = PrivateKey::<S>::from_seed(&seed)?;
    let (peer, bytes, file) = (key.public_key(), key.to_bytes(), key.to_key_file());
    let (ciphertext, secret) = peer.encaps_from_seed(&seed)?;
    let secrets = [
        &*seed,
        key.expose_secret(),
        &file[file.len() - 65..file.len() - 1],
        secret.as_bytes(),
        key.dh(peer)?.as_bytes(),
    ]
    .map(inverted);

    let calls: [(&str, &dyn Fn()); 14] = [
        ("from_seed", &|| moved(PrivateKey::<S>::from_seed(&seed))),
        ("generate", &|| {
            moved(PrivateKey::<S>::generate_from_rng(&mut Counter(0)))
        }),
        ("clone", &|| moved((key.clone(), secret.clone()))),
        ("to_bytes", &|| moved(key.to_bytes())),
        ("from_bytes", &|| moved(PrivateKey::<S>::from_bytes(&bytes))),
        ("to_key_file", &|| moved(key.to_key_file())),
        ("from_key_file", &|| {
            moved(PrivateKey::<S>::from_key_file(&file))
        }),
        ("encaps", &|| moved(peer.encaps_from_seed(&seed))),
        ("decaps", &|| moved(key.decaps(&ciphertext))),
        ("dh", &|| moved(key.dh(peer))),
        ("decaps_many", &|| moved(key.decaps_many(&[ciphertext; 9]))),
        ("dh_many", &|| moved(PrivateKey::dh_many([(&key, peer); 9]))),
        ("encapsulate", &|| {
            let mut both = peer.encapsulate_with_rng(&mut Counter(0));
            both.1.as_mut_slice().zeroize();
        }),
        ("decapsulate", &|| {
            key.decapsulate(&ciphertext).as_mut_slice().zeroize()
        }),
    ];
    for (name, call) in calls {
        assert_eq!(leaves(&secrets, call), [false; 2], "{name} on {}", S::NAME);
    }

    let on_the_stack = || moved(*key.expose_secret());
    let on_the_heap = || moved(key.expose_secret().to_vec());
    assert!(leaves(&secrets, &on_the_stack)[0] && leaves(&secrets, &on_the_heap)[1]);
    Ok(())
}

/// It is one test, since threads would share the record.
#[test]
fn no_copy_of_a_secret_outlives_its_drop() -> Result<(), Error> {
    check::<Squared>()?;
    check::<Swift>()?;
    check::<Compact>()?;
    check::<Curve25519>()?;
    check::<Curve25519Squared>()?;
    check::<Curve1174>()
}
