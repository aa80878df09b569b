//! The two ways to time a contender, as in bench/timing.

use crate::contender::Contender;
use std::arch::x86_64::{_mm_lfence, _rdtsc};
use std::time::{Duration, Instant};

pub const INPUTS: usize = 512;
const SLICE: usize = 16;
const SLICES: usize = INPUTS / SLICE;
const OTHER_WORK: Duration = Duration::from_millis(1);
const CACHE_LINE: usize = 64;

fn now() -> u64 {
    unsafe {
        _mm_lfence();
        _rdtsc()
    }
}

/// Gives the core time to turn off its wide units, and fills its first data cache. The stores are
/// volatile so that the compiler uses no vector instruction for them.
fn do_other_work(data: &mut [u8]) {
    let start = Instant::now();
    while start.elapsed() < OTHER_WORK {
        for byte in data.iter_mut().step_by(CACHE_LINE) {
            unsafe { std::ptr::write_volatile(byte, 1) };
        }
    }
}

/// The median of one call, made after other work.
fn lone_ticks(contender: &mut Contender, calls: usize) -> f64 {
    let mut other_data = vec![0; 1 << 16];
    let one_call = |i| {
        do_other_work(&mut other_data);
        let start = now();
        (contender.run)(i % INPUTS);
        now() - start
    };
    let mut times: Vec<u64> = (0..calls).map(one_call).collect();
    *times.select_nth_unstable(calls / 2).1 as f64
}

/// Ticks a call for each contender. Those in a row take turns on each slice of the inputs, so that
/// they meet the same clock and the same neighbours. A slice counts at its best round: that drops
/// interruptions, but no slow input.
pub fn ticks(contenders: &mut [Contender], rounds: usize) -> Vec<f64> {
    let mut bests = vec![[u64::MAX; SLICES]; contenders.len()];
    for slice in (0..SLICES).cycle().take(rounds * SLICES) {
        for (contender, best) in contenders.iter_mut().zip(&mut bests) {
            if !contender.is_lone {
                (contender.run)(0); // back into the caches
                let start = now();
                (0..SLICE).for_each(|i| (contender.run)(slice * SLICE + i));
                best[slice] = best[slice].min(now() - start);
            }
        }
    }
    let figure = |(contender, best): (&mut Contender, [u64; SLICES])| {
        if contender.is_lone {
            lone_ticks(contender, rounds * SLICES)
        } else {
            best.iter().sum::<u64>() as f64 / INPUTS as f64
        }
    };
    contenders.iter_mut().zip(bests).map(figure).collect()
}
