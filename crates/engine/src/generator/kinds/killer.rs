//! Finding cages that make a killer of a level.

use rand::Rng;

use super::givens;
use crate::{
    Level,
    generator::shapes::{self, CageStyle},
    grid::generic::Grid,
    logic::{Uniqueness, ladder::Climb, position::Position, tables::with_tables},
    puzzle::{Geometry, Setup},
};

const ATTEMPTS: usize = 20;

/// Cages over the solution that make a killer of the level, if a few attempts find them. Only an
/// easy one has givens.
pub fn deal(rules: &Geometry, solution: &[u8], level: Level, rng: &mut impl Rng) -> Option<Setup> {
    let style = style(rules.size(), level);
    (0..ATTEMPTS).find_map(|_| {
        let geometry = rules.clone().with_cages(shapes::cages(solution, &style, rng)).ok()?;
        if level == Level::Easy {
            return givens::deal(&geometry, solution, level, rng);
        }
        // No uniqueness pattern applies within cages, so to solve it is to prove it unique.
        let fits = with_tables!(&geometry, |tables| {
            Climb::new(Position::new(tables, &Grid::EMPTY, Uniqueness::Unknown)).ends_at(level)
        });
        fits.then(|| Setup::empty(geometry))
    })
}

fn style(size: usize, level: Level) -> CageStyle {
    let weights: &[u32] = match (level, size) {
        (Level::Easy | Level::Medium, _) => &[0, 12, 6, 2],
        (Level::Hard, _) => &[0, 8, 7, 3, 1],
        _ => &[0, 6, 7, 4, 2],
    };
    CageStyle::new(weights, false)
}
