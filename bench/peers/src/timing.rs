//! The three ways to time a contender, as in bench/timing.

use crate::contender::{Contender, State};
use std::arch::x86_64::{_mm_clflush, _mm_lfence, _mm_mfence, _rdtsc};
use std::ops::Range;
use std::time::{Duration, Instant};

pub const INPUTS: usize = 512;
const SLICE: usize = 16;
const SLICES: usize = INPUTS / SLICE;
const CALLS_A_ROUND: usize = 10;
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

/// The code and the tables of this program and of libsodium, which are all the contenders.
fn mapped_files() -> Vec<Range<usize>> {
    let program = std::env::current_exe().unwrap();
    let is_ours =
        |line: &&str| line.ends_with(program.to_str().unwrap()) || line.contains("libsodium");
    let range = |line: &str| {
        let mut ends = line.split(['-', ' ']);
        let mut next = || usize::from_str_radix(ends.next().unwrap(), 16).unwrap();
        next()..next()
    };
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let readable = maps.lines().filter(|line| line.contains(" r"));
    readable.filter(is_ours).map(range).collect()
}

fn flush(ranges: &[Range<usize>]) {
    for line in ranges.iter().flat_map(|r| r.clone().step_by(CACHE_LINE)) {
        unsafe { _mm_clflush(line as *const u8) };
    }
    unsafe { _mm_mfence() };
}

/// For each contender that is not timed in a row, the median of one call. They take turns.
fn single_ticks(contenders: &mut [Contender], calls: usize) -> Vec<Option<f64>> {
    let (mut other_data, files) = (vec![0; 1 << 16], mapped_files());
    let mut times = vec![Vec::new(); contenders.len()];
    for i in 0..calls {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            if contender.state != State::InARow {
                (contender.run)((i ^ 1) % INPUTS);
                match contender.state {
                    State::Cold => flush(&files),
                    _ => do_other_work(&mut other_data),
                }
                let start = now();
                (contender.run)(i % INPUTS);
                times.push(now() - start);
            }
        }
    }
    let median = |mut times: Vec<u64>| {
        times.sort_unstable();
        times.get(calls / 2).map(|&ticks| ticks as f64)
    };
    times.into_iter().map(median).collect()
}

/// Ticks a call for each contender. Those in a row take turns on each slice of the inputs, so that
/// they meet the same clock and the same neighbours. A slice counts at its best round: that drops
/// interruptions, but no slow input.
pub fn ticks(contenders: &mut [Contender], rounds: usize) -> Vec<f64> {
    let mut bests = vec![[u64::MAX; SLICES]; contenders.len()];
    for slice in (0..SLICES).cycle().take(rounds * SLICES) {
        for (contender, best) in contenders.iter_mut().zip(&mut bests) {
            if contender.state == State::InARow {
                (contender.run)(0); // back into the caches
                let start = now();
                (0..SLICE).for_each(|i| (contender.run)(slice * SLICE + i));
                best[slice] = best[slice].min(now() - start);
            }
        }
    }
    let mean = |best: [u64; SLICES]| best.iter().sum::<u64>() as f64 / INPUTS as f64;
    let singles = single_ticks(contenders, rounds * CALLS_A_ROUND)
        .into_iter()
        .zip(bests);
    singles
        .map(|(single, best)| single.unwrap_or_else(|| mean(best)))
        .collect()
}
