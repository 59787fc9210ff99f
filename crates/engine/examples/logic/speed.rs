//! Milliseconds for ratings, hints and new puzzles. They are of one thread's processor time, so that
//! other work on the machine does not count.

use std::hint::black_box;

use cpu_time::ThreadTime;
use ninefold_engine::{
    Level, generator,
    grid::Grid,
    logic::{self, Position, Uniqueness},
};

use crate::{puzzles, rated};

pub fn run() -> bool {
    let rated = rated();
    println!("task\tcount\tmean\t99%\tworst");
    for (name, band) in [("up to 2.3", 0..=23), ("4.5-6.9", 45..=69), ("7.5-8.4", 75..=84)] {
        let puzzles = rated.iter().filter(|(_, tenths)| band.contains(tenths));
        report(&format!("rate {name}"), puzzles.map(|(puzzle, _)| time(|| logic::rate(puzzle)).1));
    }
    report("hint, rated.tsv", rated.iter().flat_map(|(puzzle, _)| hint_times(puzzle)));
    let hardest = || puzzles("puzzles/hardest.txt").into_iter().step_by(250);
    report("hint, hardest.txt", hardest().flat_map(|puzzle| hint_times(&puzzle)));
    report("walk, hardest.txt", hardest().map(|puzzle| time(|| logic::walkthrough(&puzzle)).1));
    report("rate, hardest.txt", hardest().map(|puzzle| time(|| logic::rate(&puzzle)).1));
    for level in Level::ALL {
        let deals = (0..100).map(|seed| time(|| generator::generate(level, seed)).1);
        report(&format!("deal {level}"), deals);
    }
    true
}

fn hint_times(puzzle: &Grid) -> Vec<f64> {
    let (mut position, mut times) = (Position::new(puzzle, Uniqueness::Known), Vec::new());
    let hint =
        |position: &Position| position.next_step().map(|step| (step.explain(position), step));
    while let (Some((_, step)), millis) = time(|| hint(&position)) {
        times.push(millis);
        position.apply(&step);
    }
    times
}

fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

fn report(task: &str, times: impl Iterator<Item = f64>) {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let mean = times.iter().sum::<f64>() / count as f64;
    println!("{task}\t{count}\t{mean:.3}\t{:.3}\t{:.3}", times[count * 99 / 100], times[count - 1]);
}
