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
    let (rng, solver) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Solver::new(&rules));
    let mut puzzles = (0..GRIDS).filter_map(|_| {
        let (geometry, solution) = solved(kind, &solver, rng)?;
        match kind {
            Kind::Killer => killer::deal(&geometry, &solution, level, rng),
            _ => givens::deal(&geometry, &solution, level, rng),
        }
    });
    Ok(puzzles.next().ok_or(GaveUp(level))?)
}

fn solved(kind: Kind, solver: &Solver, rng: &mut impl Rng) -> Option<(Geometry, Vec<u8>)> {
    if kind == Kind::Jigsaw {
        return shapes::jigsaw(solver.geometry(), rng);
    }
    let solution = solver.random_solution(&[], rng.random(), &mut Budget::steps(FILLING_STEPS));
    Some((solver.geometry().clone(), solution.ok()??))
}
