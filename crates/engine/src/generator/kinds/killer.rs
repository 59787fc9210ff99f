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

/// After so many rounds in a row without progress, another grid is the better hope.
const PATIENCE: usize = 12;
/// A round recuts one cage, and one more for each so many cells that logic leaves empty.
const CELLS_PER_CUT: usize = 16;

/// Cages over the solution that make a killer of the level, if recutting a random set leads to
/// them. Only an easy one has givens.
pub fn deal(rules: &Geometry, solution: &[u8], level: Level, rng: &mut impl Rng) -> Option<Setup> {
    let geometry = first_cages(rules, solution, level, rng)?;
    if level == Level::Easy {
        return givens::deal(&geometry, solution, level, rng);
    }
    let (mut best, mut patience) = (Trial::new(geometry, level), PATIENCE);
    while !best.stuck.is_empty() {
        let mut cages = best.geometry.cages().to_vec();
        for &cell in best.stuck.sample(rng, 1 + best.stuck.len() / CELLS_PER_CUT) {
            recut(&mut cages, cell, &best.stuck, solution, rng);
        }
        // A cut can spoil the steps that came before it, so logic starts over.
        let trial = Trial::new(rules.clone().with_cages(cages).ok()?, level);
        if trial.candidates < best.candidates {
            (best, patience) = (trial, PATIENCE);
        } else {
            patience = patience.checked_sub(1)?;
        }
    }
    (best.level == level).then(|| Setup::empty(best.geometry))
}

fn first_cages(
    rules: &Geometry,
    solution: &[u8],
    level: Level,
    rng: &mut impl Rng,
) -> Option<Geometry> {
    // More digits give a sum more combinations, so a large board needs smaller cages.
    let weights: &[u32] = match (level, rules.size()) {
        (Level::Easy, _) | (Level::Medium, ..=12) | (Level::Hard, 16) => &[0, 12, 6, 2],
        (Level::Medium, _) => &[0, 12, 4, 1],
        (Level::Hard, _) => &[0, 16, 14, 6, 1],
        _ => &[0, 5, 7, 5, 1],
    };
    let mut cages = shapes::cages(solution, &CageStyle::new(weights, false), rng);
    // A cage of one cell is a given in disguise.
    let single = |cage: &Cage| if let [cell] = *cage.cells() { Some(cell) } else { None };
    for cell in cages.iter().filter_map(single).collect::<Vec<_>>() {
        recut(&mut cages, cell, &[], solution, rng);
    }
    let has_single = cages.iter().any(|cage| single(cage).is_some());
    rules.clone().with_cages(cages).ok().filter(|_| !has_single)
}

/// How far logic gets with some cages. To fill the grid is to prove the solution unique.
struct Trial {
    geometry: Geometry,
    /// The cells that stay empty.
    stuck: Vec<usize>,
    /// How many candidates they have.
    candidates: usize,
    /// The level of the hardest step.
    level: Level,
}

impl Trial {
    fn new(geometry: Geometry, limit: Level) -> Self {
        with_tables!(&geometry, |tables| {
            let start = Position::new(tables, &Grid::EMPTY, Uniqueness::Unknown);
            let Climb { position, rating, .. } = Climb::new(start).up_to(limit);
            let open = position.open().iter();
            Self {
                stuck: open.clone().map(|cell| cell.index_on_board(tables.size())).collect(),
                candidates: open.map(|cell| position.candidates()[cell].len()).sum(),
                level: rating.level(),
                geometry,
            }
        })
    }
}
