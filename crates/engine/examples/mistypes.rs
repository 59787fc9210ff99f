//! Mistypes each puzzle on standard input, and reports where the diagnosis ranks the correction.

use std::{
    error::Error,
    io,
    time::{Duration, Instant},
};

use ninefold_engine::{
    diagnosis::Contradiction,
    grid::{Cell, Digit, Grid},
    solver::{self, Verdict},
    text,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// Every grid that one kind of slip can make of a puzzle.
type Slip = fn(&Grid) -> Vec<Grid>;

const SLIPS: [(&str, Slip); 4] = [
    ("wrong digit", wrong_digits),
    ("wrong digit, no clash", |puzzle| without_clashes(wrong_digits(puzzle))),
    ("wrong cell, no clash", |puzzle| without_clashes(wrong_cells(puzzle))),
    ("extra digit, no clash", |puzzle| without_clashes(extra_digits(puzzle))),
];

fn main() -> Result<(), Box<dyn Error>> {
    let puzzles = text::read(&io::read_to_string(io::stdin())?);
    let puzzles = puzzles.into_iter().collect::<Result<Vec<_>, _>>()?;
    println!("slip\tpuzzles\toffered\tfirst\tfirst three\tfirst if shuffled\tmean ms\tmost ms");
    for (name, slip) in SLIPS {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let trials: Vec<_> = puzzles.iter().filter_map(|puzzle| trial(puzzle, slip, rng)).collect();
        let mean =
            |of: &dyn Fn(&Trial) -> f64| trials.iter().map(of).sum::<f64>() / trials.len() as f64;
        let within = |top| 100.0 * mean(&|it| it.rank.is_some_and(|rank| rank < top).into());
        println!(
            "{name}\t{}\t{:.1}%\t{:.1}%\t{:.1}%\t{:.1}%\t{:.1}\t{}",
            trials.len(),
            within(usize::MAX),
            within(1),
            within(3),
            100.0 * mean(&|it| 1.0 / it.offers.max(1) as f64),
            1000.0 * mean(&|it| it.took.as_secs_f64()),
            trials.iter().map(|it| it.took.as_millis()).max().unwrap_or(0),
        );
        if trials.iter().any(|it| it.rank.is_none()) {
            return Err("a correction was not offered".into());
        }
    }
    Ok(())
}

struct Trial {
    /// The true correction's place among the offers, from 0.
    rank: Option<usize>,
    offers: usize,
    took: Duration,
}

/// Picks evenly among the slips that leave no solution.
fn trial(puzzle: &Grid, slip: Slip, rng: &mut Xoshiro256PlusPlus) -> Option<Trial> {
    let mut grids = slip(puzzle);
    grids.shuffle(rng);
    let is_broken =
        |grid: &Grid| matches!(solver::solve(grid), Verdict::Conflict(_) | Verdict::Unsolvable);
    let typed = grids.into_iter().find(is_broken)?;
    let start = Instant::now();
    let fixes = Contradiction::of(&typed).map(|found| found.fixes).unwrap_or_default();
    let took = start.elapsed();
    let rank = fixes.iter().position(|fix| fix.applied_to(&typed) == *puzzle);
    Some(Trial { rank, offers: fixes.len(), took })
}

fn wrong_digits(puzzle: &Grid) -> Vec<Grid> {
    puzzle.filled().iter().flat_map(|cell| each_digit(puzzle, cell)).collect()
}

fn extra_digits(puzzle: &Grid) -> Vec<Grid> {
    (!puzzle.filled()).iter().flat_map(|cell| each_digit(puzzle, cell)).collect()
}

/// One cell up, down, left or right.
fn wrong_cells(puzzle: &Grid) -> Vec<Grid> {
    let moves = puzzle.digits().flat_map(|(from, digit)| {
        let is_next = move |to: &Cell| {
            from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()) == 1
        };
        (!puzzle.filled())
            .iter()
            .filter(is_next)
            .map(move |to| with(&with(puzzle, from, None), to, Some(digit)))
    });
    moves.collect()
}

fn each_digit(puzzle: &Grid, cell: Cell) -> impl Iterator<Item = Grid> {
    Digit::all().map(move |digit| with(puzzle, cell, Some(digit)))
}

fn with(grid: &Grid, cell: Cell, value: Option<Digit>) -> Grid {
    Grid::from_fn(|at| if at == cell { value } else { grid[at] })
}

fn without_clashes(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.retain(|grid| grid.clashes().is_empty());
    grids
}
