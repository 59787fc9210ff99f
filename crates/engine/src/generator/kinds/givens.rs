//! Removing givens for as long as a level's techniques can put them back.
//!
//! That proves the solution unique without a search, and never overshoots the level, which on a
//! large board nearly every minimal puzzle does.

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    Level,
    grid::generic::{Cell, CellSet, Grid},
    logic::{
        Uniqueness,
        ladder::Climb,
        position::Position,
        tables::{Tables, with_tables},
    },
    puzzle::{Geometry, Kind, Setup},
};

const ATTEMPTS: usize = 20;

/// Givens from the solution that make a puzzle of the level, if a few attempts find them.
pub fn deal(
    geometry: &Geometry,
    solution: &[u8],
    level: Level,
    rng: &mut impl Rng,
) -> Option<Setup> {
    let givens = with_tables!(geometry, |tables| {
        let solution = tables.topology.grid(solution);
        let share = least_percent(geometry, level) + rng.random_range(0..5);
        // A puzzle that misses its level is too easy, so each attempt may go further.
        let floors = (0..ATTEMPTS).map(|it| geometry.cell_count() * share.saturating_sub(it) / 100);
        let mut puzzles = floors.map(|floor| thin(tables, &solution, level, floor, rng));
        let fits = |puzzle: &_| {
            Climb::new(Position::new(tables, puzzle, Uniqueness::Known)).ends_at(level)
        };
        tables.topology.bytes(&puzzles.find(fits)?)
    });
    Setup::new(geometry.clone(), givens).ok()
}

/// At least `floor` givens stay, and they look the same after half a turn.
fn thin<const C: usize>(
    tables: &Tables<C>,
    solution: &Grid<C>,
    level: Level,
    floor: usize,
    rng: &mut impl Rng,
) -> Grid<C> {
    let (size, mut left) = (tables.size(), tables.geometry().cell_count());
    let mut pairs: Vec<CellSet<C>> = (0..left.div_ceil(2))
        .map(|index| {
            [index, left - 1 - index].map(|it| Cell::on_board(it, size)).into_iter().collect()
        })
        .collect();
    pairs.shuffle(rng);
    let mut puzzle = *solution;
    for pair in pairs {
        let mut trial = puzzle;
        pair.iter().for_each(|cell| trial[cell] = None);
        if left - pair.len() >= floor
            && Climb::new(Position::new(tables, &trial, Uniqueness::Unknown)).fills(pair, level)
        {
            (puzzle, left) = (trial, left - pair.len());
        }
    }
    puzzle
}

/// The share of cells that stay given. It says little about the logic needed, but it sets the pace
/// of a game.
fn least_percent(geometry: &Geometry, level: Level) -> usize {
    match (level, geometry.size()) {
        _ if geometry.is(Kind::Killer) => 12,
        (Level::Easy, ..=9) => 41,
        (Level::Easy, _) => 52,
        (Level::Medium, 9) => 30,
        (Level::Medium, 10..) => 42,
        _ => 0,
    }
}
