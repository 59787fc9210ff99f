use serde::{Deserialize, Serialize};

use super::{Fix, is_solvable, is_unique, ranking};
use crate::grid::{Cell, CellSet, Grid};

/// Why a grid has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contradiction {
    /// Givens that have no solution together, though they do without any one of them.
    pub givens: CellSet,
    /// Every single change that leaves exactly one solution, the likeliest first.
    pub fixes: Vec<Fix>,
}

impl Contradiction {
    /// `None` if the grid has a solution.
    pub fn of(grid: &Grid) -> Option<Self> {
        if is_solvable(grid) {
            return None;
        }
        let givens = clashing_pair(grid).unwrap_or_else(|| small_contradiction(grid));
        // Changing a given outside the contradiction would leave it standing.
        let fixes = (grid.restricted_to(givens).digits())
            .filter(|&(cell, _)| is_solvable(&grid.restricted_to(CellSet::ALL.without(cell))))
            .flat_map(|(cell, digit)| Fix::all(grid, cell, digit))
            .filter(|fix| is_unique(&fix.applied_to(grid)))
            .collect();
        Some(Self { givens, fixes: ranking::ranked(grid, fixes) })
    }
}

fn clashing_pair(grid: &Grid) -> Option<CellSet> {
    let cell = grid.clashes().first()?;
    let peer = cell.peers().iter().find(|&peer| grid[peer] == grid[cell])?;
    Some(CellSet::only(cell).with(peer))
}

/// Drops each given that the contradiction can do without. What remains depends on the order, so
/// this keeps the smallest of a few.
fn small_contradiction(grid: &Grid) -> CellSet {
    let shrunk = |stride: usize| {
        let order = (0..Cell::COUNT).filter_map(|step| Cell::new(step * stride % Cell::COUNT));
        order.fold(grid.filled(), |givens, cell| {
            let fewer = givens.without(cell);
            if fewer == givens || is_solvable(&grid.restricted_to(fewer)) { givens } else { fewer }
        })
    };
    // No stride shares a factor with 81, so each visits every cell.
    [1, 80, 28, 53].map(shrunk).into_iter().min_by_key(|givens| givens.len()).unwrap_or_default()
}
