//! Everyone gets the same puzzles for a date, in every release.

use std::{collections::HashSet, thread};

use ninefold_engine::{
    daily::Daily,
    game::Day,
    generator,
    puzzle::{Checked, Variety},
    solver::general::Budget,
};

const CLASSIC_PINS: &str = include_str!("pins.tsv");
const SPECIAL_PINS: &str = include_str!("special-pins.tsv");

const ADVICE: &str = "\
These daily puzzles are no longer the ones that players were given. Do not change the pins: \
friends on different releases would get different puzzles, and past wins would be of others. \
The cause is a change to the generator, to what the rater calls easy to expert, to Daily::seed, \
or to the rand crate. Take it back, or keep the old behaviour for the daily puzzles' seeds.";

/// Of the classic or the special puzzles of `count` days, `step` days apart.
fn checksum(first: u32, step: u32, count: u32, is_classic: bool) -> String {
    let (mut hasher, mut solutions) = (crc32fast::Hasher::new(), HashSet::new());
    let dailies = (0..count).flat_map(|index| Daily::all(Day(first + index * step)));
    for daily in dailies.filter(|daily| (daily.variety() == Variety::CLASSIC) == is_classic) {
        let Variety { kind, size } = daily.variety();
        let givens = generator::kinds::generate(kind, size, daily.level(), daily.seed())
            .unwrap_or_else(|_| panic!("{} cannot be dealt. {ADVICE}", daily.id()));
        let puzzle = Checked::check(givens.clone(), &mut Budget::unlimited()).unwrap();
        let is_new = solutions.insert(puzzle.solution().to_vec());
        assert!(is_new, "{} repeats another's solution", daily.id());
        hasher.update(format!("{} {givens}\n", daily.id()).as_bytes());
    }
    format!("{:08x}", hasher.finalize())
}

/// Describes the line's days if their puzzles have changed.
fn change(line: &str, is_classic: bool) -> Option<String> {
    let fields: Vec<_> = line.split('\t').collect();
    let [first, step, count] = [0, 1, 2].map(|index| fields[index].parse().unwrap());
    let (pinned, found) = (fields[3], checksum(first, step, count, is_classic));
    (found != pinned).then(|| format!("{}: {pinned} has become {found}", fields[4]))
}

fn assert_unchanged(pins: &str, is_classic: bool) {
    let lines: Vec<_> = pins.lines().filter(|line| !line.starts_with('#')).collect();
    let changes: Vec<_> = thread::scope(|scope| {
        let checks: Vec<_> =
            lines.iter().map(|line| scope.spawn(move || change(line, is_classic))).collect();
        checks.into_iter().filter_map(|check| check.join().unwrap()).collect()
    });
    assert!(changes.is_empty(), "{ADVICE}\n{}", changes.join("\n"));
}

#[test]
fn the_classic_daily_puzzles_never_change() {
    assert_unchanged(CLASSIC_PINS, true);
}

#[test]
fn the_daily_puzzles_of_other_kinds_never_change() {
    assert_unchanged(SPECIAL_PINS, false);
}
