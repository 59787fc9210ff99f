//! Making puzzles. A seed gives the same puzzle on every platform.

pub mod carve;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Level, grid::Grid};
use carve::Layout;

/// The bounded search for a puzzle of the level ended without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("found no {0} puzzle from this seed")]
pub struct GaveUp(pub Level);

/// A puzzle with one solution.
pub fn generate(level: Level, seed: u64) -> Result<Grid, GaveUp> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let fewest_clues = [38, 32, 28, 26, 24, 17][level as usize];
    Ok(carve::carve(&carve::solved_grid(rng), Layout::Symmetric, fewest_clues, rng))
}
