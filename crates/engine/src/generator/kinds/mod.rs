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
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{GaveUp, filling::fill, shapes};
use crate::{
    Level,
    puzzle::{Kind, Setup},
};

/// Each solved grid gets many attempts, so these never run out in practice.
const GRIDS: usize = 500;

/// A puzzle with one solution, whose rating lies in the level. A classic 9x9 is the one that
/// [`generate`](super::generate) gives.
pub fn generate(kind: Kind, size: usize, level: Level, seed: u64) -> Result<Setup, NoDeal> {
    let offered = offer::rules(kind, size).filter(|_| levels(kind, size).contains(&level));
    let rules = offered.ok_or(NoDeal::NotOffered { kind, size, level })?;
    if (kind, size) == (Kind::Classic, 9) {
        return Ok(super::generate(level, seed)?.into());
    }
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut puzzles = (0..GRIDS).filter_map(|_| {
        let (geometry, solution) = match kind {
            Kind::Jigsaw => shapes::jigsaw(&rules, rng)?,
            _ => (rules.clone(), fill(&rules, rng)?),
        };
        match kind {
            Kind::Killer => killer::deal(&geometry, &solution, level, rng),
            _ => givens::deal(&geometry, &solution, level, rng),
        }
    });
    Ok(puzzles.next().ok_or(GaveUp(level))?)
}
