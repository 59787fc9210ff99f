//! Making puzzles of every kind and size. A seed gives the same puzzle on every platform.
//!
//! ```
//! use ninefold_engine::{Level, generator::kinds, puzzle::Kind};
//!
//! assert_eq!(kinds::levels(Kind::Jigsaw, 6), [Level::Easy, Level::Medium]);
//! let jigsaw = kinds::generate(Kind::Jigsaw, 6, Level::Medium, 7)?;
//! assert!(jigsaw.geometry().is(Kind::Jigsaw));
//! # Ok::<(), kinds::NoDeal>(())
//! ```

mod givens;
mod killer;
mod offer;
mod recut;

pub use offer::{NoDeal, levels};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{GaveUp, shapes};
use crate::{
    Level,
    puzzle::{Geometry, Kind, Setup},
    solver::general::{Budget, Solver},
};

/// Each solved grid gets many attempts, so these never run out in practice.
const GRIDS: usize = 500;
/// A search that has not filled an empty grid by now does better to start afresh.
const FILLING_STEPS: u64 = 2_000_000;

/// A puzzle with one solution, whose rating lies in the level. A classic 9x9 is the one that
/// [`generate`](super::generate) gives.
pub fn generate(kind: Kind, size: usize, level: Level, seed: u64) -> Result<Setup, NoDeal> {
    let offered = offer::rules(kind, size).filter(|_| levels(kind, size).contains(&level));
    let rules = offered.ok_or(NoDeal::NotOffered { kind, size, level })?;
    if (kind, size) == (Kind::Classic, 9) {
        return Ok(super::generate(level, seed)?.into());
    }
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let solver = Solver::new(&with_hidden_windows(&rules));
    let mut puzzles = (0..GRIDS).filter_map(|_| {
        let (geometry, solution) = match kind {
            Kind::Jigsaw => shapes::jigsaw(&rules, rng)?,
            _ => (rules.clone(), fill(&solver, rng)?),
        };
        match kind {
            Kind::Killer => killer::deal(&geometry, &solution, level, rng),
            _ => givens::deal(&geometry, &solution, level, rng),
        }
    });
    Ok(puzzles.next().ok_or(GaveUp(level))?)
}

fn fill(solver: &Solver, rng: &mut impl Rng) -> Option<Vec<u8>> {
    solver.random_solution(&[], rng.random(), &mut Budget::steps(FILLING_STEPS)).ok()?
}

/// The lines between a windoku's windows make further houses, which follow from the others. A
/// search that is told of them fills a large grid far sooner.
fn with_hidden_windows(rules: &Geometry) -> Geometry {
    let (size, (width, _)) = (rules.size(), rules.box_shape());
    let band =
        |line: usize| if line.is_multiple_of(width + 1) { width - 1 } else { line / (width + 1) };
    let window = |cell: usize| band(cell / size) * width + band(cell % size);
    let members = |nth| (0..size * size).filter(|&cell| window(cell) == nth).collect();
    let windows = (0..size).filter(|_| rules.is(Kind::Windoku)).map(members);
    rules.clone().with_groups(windows).unwrap_or_else(|_| rules.clone())
}
