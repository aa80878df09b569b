use std::{hint::black_box, time::Instant};

use gharial::{PrivateKey, Swift};

const RUNS: u32 = 2000;
const CALLS: u32 = 20;

fn main() {
    let key = PrivateKey::<Swift>::random().unwrap();
    let run = |_| {
        let start = Instant::now();
        for _ in 0..CALLS {
            black_box(key.dh(key.public_key()).unwrap());
        }
        start.elapsed()
    };
    let best = (0..RUNS).map(run).min().unwrap();
    println!("{}", (best / CALLS).as_nanos());
}
