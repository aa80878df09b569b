//! Times gharial beside its peers, and prints task, contender and ticks, separated by tabs.

mod binary;
mod contender;
mod prime;
mod sodium;
mod timing;

use std::ffi::{c_char, CStr};

const ROUNDS: usize = 25;

#[link(name = "gharial", kind = "static")]
extern "C" {
    fn gharial_target() -> *const c_char;
}

fn draw_noise() -> Vec<[u8; 64]> {
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut xorshift = |_| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state >> 24) as u8
    };
    (0..timing::INPUTS)
        .map(|_| std::array::from_fn(&mut xorshift))
        .collect()
}

fn main() {
    let rounds = std::env::var("GHARIAL_BENCH_ROUNDS").map_or(ROUNDS, |text| {
        text.parse().expect("GHARIAL_BENCH_ROUNDS is not a number")
    });
    assert!(unsafe { sodium::init() } >= 0);
    let noise = draw_noise();
    let mut contenders = binary::contenders(&noise);
    contenders.extend(prime::contenders(&noise));
    let figures = timing::ticks(&mut contenders, rounds.max(1));

    let target = unsafe { CStr::from_ptr(gharial_target()) }.to_string_lossy();
    println!("# time-stamp ticks a call (mean, or median if lone or cold); gharial on {target}");
    for (contender, ticks) in contenders.iter().zip(figures) {
        println!("{}\t{}\t{ticks:.0}", contender.task, contender.name);
    }
}
