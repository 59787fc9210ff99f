//! Timing two rivals in short alternating turns, so that noise falls on both alike.

use std::hint::black_box;

use crate::clock;

const ITEMS_PER_TURN: usize = 500;
/// Long enough for V8 to replace its baseline code with optimised code.
const WARM_UP_SECONDS: f64 = 0.4;
const MEASURED_SECONDS: f64 = 1.5;

/// Items a second for each side, over whole passes through `0..items`.
pub fn race<A, B>(
    items: usize,
    mut ours: impl FnMut(usize) -> A,
    mut theirs: impl FnMut(usize) -> B,
) -> String {
    let mut rates_over = |seconds| {
        let (mut done, mut our_time, mut their_time) = (0, 0.0, 0.0);
        while our_time + their_time < seconds {
            for start in (0..items).step_by(ITEMS_PER_TURN) {
                let turn = || start..items.min(start + ITEMS_PER_TURN);
                our_time += clock::time(|| turn().for_each(|at| _ = black_box(ours(at))));
                their_time += clock::time(|| turn().for_each(|at| _ = black_box(theirs(at))));
            }
            done += items;
        }
        (done as f64 / our_time, done as f64 / their_time)
    };
    rates_over(WARM_UP_SECONDS);
    let (our_rate, their_rate) = rates_over(MEASURED_SECONDS);
    format!("{our_rate:.0}\t{their_rate:.0}")
}
