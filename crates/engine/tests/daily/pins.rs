//! Everyone gets the same puzzles for a date, in every release.

use std::{collections::HashSet, thread};

use ninefold_engine::{daily::Daily, game::Day, generator, puzzle::Variety};

const PINS: &str = include_str!("pins.tsv");

const ADVICE: &str = "\
These daily puzzles are no longer the ones that players were given. Do not change pins.tsv: \
friends on different releases would get different puzzles, and past wins would be of others. \
The cause is a change to the generator, to what the rater calls easy to expert, to Daily::seed, \
or to the rand crate. Take it back, or keep the old behaviour for the daily puzzles' seeds.";

/// Of every puzzle of `count` days, `step` days apart.
fn checksum(first: u32, step: u32, count: u32) -> String {
    let (mut hasher, mut solutions) = (crc32fast::Hasher::new(), HashSet::new());
    let dailies = (0..count).flat_map(|index| Daily::all(Day(first + index * step)));
    for daily in dailies.filter(|daily| daily.variety() == Variety::CLASSIC) {
        let givens = generator::generate(daily.level(), daily.seed())
            .unwrap_or_else(|_| panic!("{} cannot be dealt. {ADVICE}", daily.id()));
        let solution = *ninefold_engine::solver::solve(&givens).solution().unwrap();
        assert!(solutions.insert(solution), "{} repeats another's solution", daily.id());
        hasher.update(format!("{} {givens}\n", daily.id()).as_bytes());
    }
    format!("{:08x}", hasher.finalize())
}

/// Describes the line's days if their puzzles have changed.
fn change(line: &str) -> Option<String> {
    let fields: Vec<_> = line.split('\t').collect();
    let [first, step, count] = [0, 1, 2].map(|index| fields[index].parse().unwrap());
    let (pinned, found) = (fields[3], checksum(first, step, count));
    (found != pinned).then(|| format!("{}: {pinned} has become {found}", fields[4]))
}

#[test]
fn the_daily_puzzles_never_change() {
    let lines: Vec<_> = PINS.lines().filter(|line| !line.starts_with('#')).collect();
    let changes: Vec<_> = thread::scope(|scope| {
        let checks: Vec<_> = lines.iter().map(|line| scope.spawn(|| change(line))).collect();
        checks.into_iter().filter_map(|check| check.join().unwrap()).collect()
    });
    assert!(changes.is_empty(), "{ADVICE}\n{}", changes.join("\n"));
}
