//! Measurements of the solver on the other kinds. `../../kinds.sh` runs them.

use std::fmt::Write;

use ninefold_engine::{
    puzzle::{Geometry, Setup},
    solver::general::{Budget, OutOfBudget, Solver, Verdict},
    text,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{awkward::FAMILIES, clock};

/// The first pass also lets V8 optimise the module.
const PASSES: usize = 3;
/// The steps after which an awkward input counts as undecided: about a second.
const PATIENCE: u64 = 40_000_000;

/// Puzzles, their total milliseconds, and those of the slowest. Each line of the text has a kind,
/// a verdict, a solution and a puzzle, and each time is the least of a few passes.
pub fn recorded(text: &str) -> Result<String, String> {
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let mut times = vec![f64::INFINITY; rows.len()];
    for (line, row) in (0..PASSES).flat_map(|_| rows.iter().enumerate()) {
        let [_, word, solution, puzzle, ..] = row[..] else {
            return Err(format!("line {}: four columns needed", line + 1));
        };
        let puzzle = text::read_any(puzzle).remove(0).map_err(|error| error.to_string())?;
        let (verdict, millis) = solve(&puzzle.to_setup(), Budget::unlimited());
        let found = match verdict.map_err(|error| error.to_string())? {
            Verdict::Unique(solution) => ("unique", text::board(&solution)),
            Verdict::Multiple(_) => ("multiple", String::new()),
            Verdict::Unsolvable | Verdict::Conflict(_) => ("none", String::new()),
        };
        if found != (word, solution.to_owned()) {
            return Err(format!("line {}: the verdict differs from the recorded one", line + 1));
        }
        times[line] = times[line].min(millis);
    }
    let (total, most) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
    Ok(format!("{}\t{total:.1}\t{most:.2}", rows.len()))
}

/// A line for each size and family: inputs, how many were undecided, median and most milliseconds.
pub fn awkward() -> Result<String, String> {
    let mut lines = String::new();
    for (size, seeds) in [(9, 1000), (12, 20), (16, 10)] {
        let boxes = Geometry::boxes(size).map_err(|error| error.to_string())?;
        for (name, family) in FAMILIES {
            let input = |seed| family(boxes.clone(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let inputs = (0..seeds).filter_map(input);
            let mut runs: Vec<_> = inputs.map(|it| solve(&it, Budget::steps(PATIENCE))).collect();
            runs.sort_by(|one, other| one.1.total_cmp(&other.1));
            let Some(&(_, most)) = runs.last() else { continue };
            let (count, median) = (runs.len(), runs[runs.len() / 2].1);
            let undecided = runs.iter().filter(|(verdict, _)| verdict.is_err()).count();
            _ = writeln!(lines, "{size}\t{name}\t{count}\t{undecided}\t{median:.1}\t{most:.0}");
        }
    }
    Ok(lines.trim_end().to_owned())
}

/// The time includes building the solver's tables.
fn solve(setup: &Setup, mut budget: Budget) -> (Result<Verdict, OutOfBudget>, f64) {
    let mut verdict = Err(OutOfBudget);
    let seconds =
        clock::time(|| verdict = Solver::new(setup.geometry()).solve(setup.digits(), &mut budget));
    (verdict, seconds * 1e3)
}
