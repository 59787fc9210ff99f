//! Filling an empty grid at random.
//!
//! The solver could do this, but then tuning it would change the puzzle that a seed deals.

use std::ops::Range;

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    grid::generic::{CellSet, Grid, PerCell, PerDigit, SIXTEEN},
    puzzle::Geometry,
    topology::Topology,
};

/// A search that has not ended by now does better to start afresh.
const MOVES_PER_CELL: usize = 60;
/// How long an evicted digit stays out of its cell, so that the search does not go in circles.
const BARRED_MOVES: Range<usize> = 2..10;
/// The most blanks that a move chooses among.
const BLANKS_WEIGHED: usize = 8;

/// A solution of the rules, if a short search finds one. It takes no heed of sums.
///
/// Each move fills a blank, and evicts as few equal digits as it can from the cells that see it.
/// Backtracking takes a hundred times as long on a large windoku.
pub fn fill(rules: &Geometry, rng: &mut impl Rng) -> Option<Vec<u8>> {
    // Without these, the search does not fill a large windoku.
    let hidden = rules.hidden_windows(&rules.house_cells());
    let topology = Topology::wide(&rules.clone().with_groups(hidden).ok()?);
    let (mut grid, mut holders) = (Grid::EMPTY, PerDigit::filled(CellSet::EMPTY));
    let mut barred_until = PerCell::filled(PerDigit::<_, SIXTEEN>::filled(0));
    let mut blanks: Vec<_> = topology.cells().iter().collect();
    blanks.shuffle(rng);
    for now in 0..MOVES_PER_CELL * blanks.len() {
        let moves = blanks
            .iter()
            .take(BLANKS_WEIGHED)
            .flat_map(|&cell| topology.digits().iter().map(move |digit| (cell, digit)));
        let allowed = moves.filter(|&(cell, digit)| barred_until[cell][digit] <= now);
        let evicted = |(cell, digit)| holders[digit] & topology.peers(cell);
        let best = allowed.min_by_key(|&it| (evicted(it).len(), rng.next_u32()));
        let Some((cell, digit)) = best else { continue };
        for other in evicted((cell, digit)) {
            grid[other] = None;
            holders[digit].remove(other);
            barred_until[other][digit] = now + rng.random_range(BARRED_MOVES);
            blanks.push(other);
        }
        grid[cell] = Some(digit);
        holders[digit].insert(cell);
        blanks.retain(|&blank| blank != cell);
        if blanks.is_empty() {
            return Some(topology.bytes(&grid));
        }
    }
    None
}
