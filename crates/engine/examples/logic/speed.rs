//! Milliseconds for ratings, hints and new puzzles. They are of one thread's processor time, so that
//! other work on the machine does not count.

use std::hint::black_box;

use cpu_time::ThreadTime;
use ninefold_engine::{
    Level,
    explanation::Explanation,
    game::{Board, Command, Game, Rules, Tally},
    generator,
    grid::Grid,
    hint::{self, Advice},
    logic,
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
    for (name, stride) in [("multi.txt", 50), ("slow.tsv", 1)] {
        let puzzles = puzzles(&format!("puzzles/{name}")).into_iter().step_by(stride);
        report(&format!("hint, {name}"), puzzles.flat_map(|puzzle| hint_times(&puzzle)));
    }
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

/// Asks for hints and applies them, as a player would, until one is not a step.
fn hint_times(puzzle: &Grid) -> Vec<f64> {
    let (mut game, mut times) = (Game::take_over(Board::new(puzzle), Tally::default()), Vec::new());
    loop {
        let (advice, millis) = time(|| hint::advise(game.board()));
        times.push(millis);
        let Advice::Step(Explanation { placements, eliminations, .. }) = advice else {
            return times;
        };
        game.apply(&Command::Deduce { placements, eliminations }, Rules::default());
    }
}

pub fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

pub fn report(task: &str, times: impl Iterator<Item = f64>) {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    let count = times.len();
    let mean = times.iter().sum::<f64>() / count as f64;
    println!("{task}\t{count}\t{mean:.3}\t{:.3}\t{:.3}", times[count * 99 / 100], times[count - 1]);
}
