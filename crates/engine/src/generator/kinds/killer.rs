//! Finding cages that make a killer of a level.

use rand::{Rng, seq::IndexedRandom};

use super::{givens, recut::recut};
use crate::{
    Level,
    generator::shapes::{self, CageStyle},
    grid::generic::Grid,
    logic::{Uniqueness, ladder::Climb, position::Position, tables::with_tables},
    puzzle::{Cage, Geometry, Setup},
};

const ROUNDS: usize = 100;
/// A round recuts one cage, and one more for each so many cells that logic leaves empty.
const CELLS_PER_CUT: usize = 16;

/// Cages over the solution that make a killer of the level, if recutting a random set leads to
/// them. Only an easy one has givens.
pub fn deal(rules: &Geometry, solution: &[u8], level: Level, rng: &mut impl Rng) -> Option<Setup> {
    let mut cages = shapes::cages(solution, &style(level), rng);
    for _ in 0..ROUNDS {
        // A cage of one cell is a given in disguise.
        let mut stuck: Vec<_> = cages.iter().filter_map(only_cell).collect();
        if stuck.is_empty() {
            let geometry = rules.clone().with_cages(cages.clone()).ok()?;
            if level == Level::Easy {
                return givens::deal(&geometry, solution, level, rng);
            }
            let reached;
            (reached, stuck) = attempt(&geometry, level);
            if stuck.is_empty() {
                return (reached == level).then(|| Setup::empty(geometry));
            }
        }
        for &cell in stuck.sample(rng, 1 + stuck.len() / CELLS_PER_CUT) {
            recut(&mut cages, cell, solution, rng);
        }
    }
    None
}

fn only_cell(cage: &Cage) -> Option<usize> {
    if let [cell] = *cage.cells() { Some(cell) } else { None }
}

/// The level that logic needs, up to a limit, and the cells that it leaves empty. To fill them all
/// is to prove the solution unique.
fn attempt(geometry: &Geometry, limit: Level) -> (Level, Vec<usize>) {
    with_tables!(geometry, |tables| {
        let climb =
            Climb::new(Position::new(tables, &Grid::EMPTY, Uniqueness::Unknown)).up_to(limit);
        let open = climb.position.open().iter().map(|cell| cell.index_on_board(geometry.size()));
        (climb.rating.level(), open.collect())
    })
}

fn style(level: Level) -> CageStyle {
    let weights: &[u32] = match level {
        Level::Easy | Level::Medium => &[0, 12, 6, 2],
        Level::Hard => &[0, 8, 7, 3, 1],
        _ => &[0, 5, 7, 5, 2],
    };
    CageStyle::new(weights, false)
}
