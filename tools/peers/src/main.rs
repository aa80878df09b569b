//! Times gharial beside its peers, and prints task, contender and mean ticks, separated by tabs.

mod contenders;

use std::arch::x86_64::{_mm_lfence, _rdtsc};

const INPUTS: usize = 512;
const SLICE: usize = 16;
const ROUNDS: usize = 25;

pub struct Contender<'a> {
    task: &'static str,
    name: &'static str,
    /// Does the task once, on the input with this index.
    run: Box<dyn FnMut(usize) + 'a>,
}

fn now() -> u64 {
    unsafe {
        _mm_lfence();
        _rdtsc()
    }
}

/// All take turns on each slice of the inputs, so that they meet the same clock and the same
/// neighbours. A slice counts at its best round: that drops interruptions, but no slow input.
fn mean_ticks(contenders: &mut [Contender], rounds: usize) -> Vec<f64> {
    let mut totals = vec![[u64::MAX; INPUTS / SLICE]; contenders.len()];
    for _ in 0..rounds {
        for slice in 0..INPUTS / SLICE {
            for (contender, best) in contenders.iter_mut().zip(&mut totals) {
                (contender.run)(0); // back into the caches
                let start = now();
                (0..SLICE).for_each(|i| (contender.run)(slice * SLICE + i));
                best[slice] = best[slice].min(now() - start);
            }
        }
    }
    let mean = |best: &[u64; INPUTS / SLICE]| best.iter().sum::<u64>() as f64 / INPUTS as f64;
    totals.iter().map(mean).collect()
}

fn main() {
    let rounds = std::env::var("GHARIAL_BENCH_ROUNDS").map_or(ROUNDS, |text| {
        text.parse().expect("GHARIAL_BENCH_ROUNDS is not a number")
    });
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut xorshift = |_| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state >> 24) as u8
    };
    let noise: Vec<[u8; 64]> = (0..INPUTS)
        .map(|_| std::array::from_fn(&mut xorshift))
        .collect();

    let mut contenders = contenders::all(&noise);
    let means = mean_ticks(&mut contenders, rounds.max(1));
    println!(
        "# mean time-stamp ticks a call; gharial on {}",
        contenders::target()
    );
    for (contender, mean) in contenders.iter().zip(means) {
        println!("{}\t{}\t{mean:.0}", contender.task, contender.name);
    }
}
