//! How the diagnosis of the other kinds does on dealt puzzles with one slip each.

use std::fmt::Write;

use ninefold_engine::{
    Level,
    diagnosis::kinds::{Contradiction, Fix},
    generator::kinds::generate,
    puzzle::{Kind, Setup},
    solver::general::{Budget, Solver},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IteratorRandom};

use crate::clock;

const DEALS: [(Kind, usize, u64); 7] = [
    (Kind::Killer, 9, 100),
    (Kind::Jigsaw, 9, 100),
    (Kind::X, 9, 100),
    (Kind::Windoku, 9, 100),
    (Kind::Classic, 16, 20),
    (Kind::Jigsaw, 16, 20),
    (Kind::Killer, 16, 20),
];

/// A line for each kind and size: puzzles; how many had the true correction among the offers, first
/// and in the first three; median and most milliseconds.
pub fn slips() -> Result<String, String> {
    let mut lines = String::new();
    for (kind, size, count) in DEALS {
        let (mut ranks, mut times) = (Vec::new(), Vec::new());
        for seed in 0..count {
            let puzzle = generate(kind, size, Level::Hard, seed).map_err(|it| it.to_string())?;
            let rng = &mut Rng::seed_from_u64(seed);
            let typed = (0..1000).find_map(|_| mistyped(&puzzle, rng)).ok_or("no slip shows")?;
            let mut found = None;
            times.push(1e3 * clock::time(|| found = Contradiction::of(&typed)));
            let fixes = found.map(|found| found.fixes).unwrap_or_default();
            let mends = |fix: &Fix| fix.applied_to(&typed).as_ref() == Some(&puzzle);
            ranks.extend(fixes.iter().position(mends));
        }
        times.sort_by(f64::total_cmp);
        let [first, top] = [1, 3].map(|top| ranks.iter().filter(|&&rank| rank < top).count());
        let (offered, median, most) = (ranks.len(), times[times.len() / 2], times[times.len() - 1]);
        _ = write!(lines, "{size}\t{kind}\t{count}\t{offered}\t{first}\t{top}");
        _ = writeln!(lines, "\t{median:.0}\t{most:.0}");
    }
    Ok(lines.trim_end().to_owned())
}

/// The puzzle with a sum or else a given changed, if that leaves no clash and no solution.
fn mistyped(puzzle: &Setup, rng: &mut Rng) -> Option<Setup> {
    let (geometry, digits) = (puzzle.geometry(), puzzle.digits());
    let slip = if let Some((cage, it)) = geometry.cages().iter().enumerate().choose(rng) {
        let from = it.sum()?;
        Fix::Sum { cage, from, to: from / 10 * 10 + rng.random_range(0..10) }
    } else {
        let cell = (0..digits.len()).filter(|&cell| digits[cell] != 0).choose(rng)?;
        let to = rng.random_range(1..=geometry.size()).try_into().ok()?;
        Fix::Alter { cell, from: digits[cell], to }
    };
    let typed = slip.applied_to(puzzle)?;
    let found =
        Solver::new(typed.geometry()).solutions(typed.digits(), 1, &mut Budget::unlimited());
    (found.ok()?.is_empty() && typed.geometry().clashes(typed.digits()).is_empty()).then_some(typed)
}
