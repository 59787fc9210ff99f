//! Making a solved grid, and removing clues from it while its solution stays unique.

use rand::{Rng, seq::SliceRandom};

use crate::{
    grid::{Cell, CellSet, Grid},
    solver::{self, Verdict},
};

/// How the clues lie on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Free,
    /// The same after half a turn.
    Symmetric,
}

/// A random solved grid, by backtracking over the cells in reading order.
pub fn solved_grid(rng: &mut impl Rng) -> Grid {
    fn fill(grid: &mut Grid, index: usize, rng: &mut impl Rng) -> bool {
        let Some(cell) = Cell::new(index) else { return true };
        let mut digits: Vec<_> = (!grid.seen_from(cell)).iter().collect();
        digits.shuffle(rng);
        for digit in digits {
            grid[cell] = Some(digit);
            if fill(grid, index + 1, rng) {
                return true;
            }
        }
        grid[cell] = None;
        false
    }
    let mut grid = Grid::EMPTY;
    fill(&mut grid, 0, rng);
    grid
}

/// Removes clues in random order, never going below `fewest_clues`, until no more can go.
///
/// With `Layout::Free` and no floor, the result is minimal.
pub fn carve(solution: &Grid, layout: Layout, fewest_clues: usize, rng: &mut impl Rng) -> Grid {
    let mut order: Vec<_> = Cell::all().collect();
    order.shuffle(rng);
    let mut clues = CellSet::ALL;
    for cell in order {
        let mut fewer = clues.without(cell);
        if layout == Layout::Symmetric {
            fewer.remove(Cell::at(8 - cell.row(), 8 - cell.column()));
        }
        if fewer.len() >= fewest_clues
            && matches!(solver::solve(&solution.restricted_to(fewer)), Verdict::Unique(_))
        {
            clues = fewer;
        }
    }
    solution.restricted_to(clues)
}
