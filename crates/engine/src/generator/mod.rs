//! Making puzzles. A seed gives the same puzzle on every platform.

pub mod carve;
mod filling;
pub mod kinds;
pub mod shapes;

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{Level, grid::Grid, logic};
use carve::Layout;

/// The bounded search for a puzzle of the level ended without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("found no {0} puzzle from this seed")]
pub struct GaveUp(pub Level);

/// Even the rarest level takes some tens of attempts, so these never run out in practice.
const ATTEMPTS: u32 = 5000;
/// Extreme puzzles are four times rarer with symmetric clues, so a long wait gives symmetry up.
const SYMMETRIC_ATTEMPTS: u32 = 200;

/// A puzzle with one solution, whose rating lies in the level.
pub fn generate(level: Level, seed: u64) -> Result<Grid, GaveUp> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let clues = clue_range(level);
    // Clues go in pairs, so carving may stop one above its floor.
    let floor = match level {
        Level::Easy | Level::Medium => rng.random_range(*clues.start()..*clues.end()),
        _ => *clues.start(),
    };
    let mut puzzles = (0..ATTEMPTS).map(|attempt| {
        let may_be_free = level == Level::Extreme && attempt >= SYMMETRIC_ATTEMPTS;
        let layout = if may_be_free { Layout::Free } else { Layout::Symmetric };
        carve::carve(&carve::solved_grid(rng), layout, floor.into(), rng)
    });
    let fits = |puzzle: &Grid| {
        clues.contains(&(puzzle.filled().len() as u8)) && logic::is_of_level(puzzle, level)
    };
    puzzles.find(fits).ok_or(GaveUp(level))
}

/// The number of clues says little about the logic needed, but it sets the pace of a game.
const fn clue_range(level: Level) -> RangeInclusive<u8> {
    match level {
        Level::Easy => 36..=40,
        Level::Medium => 28..=34,
        _ => 17..=32,
    }
}
