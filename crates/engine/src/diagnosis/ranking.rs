//! Which of several fixes gives back the puzzle that was meant.
//!
//! Each leaves one solution, so the evidence lies in how common the slip is and in how much the
//! result looks like a puzzle that someone set. Costs are rough negative log-odds.

use super::{Fix, is_unique};
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid, House};

/// Digits that are easily misread for one another, in print or handwriting.
const LOOK_ALIKES: [[u8; 2]; 8] = [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [5, 6], [6, 8], [8, 9]];

const ASYMMETRY_COST: f64 = 6.0;
/// Setters remove the givens that a puzzle can do without; a chance result has more of them.
const SPARE_GIVEN_COST: f64 = 0.7;
/// Most published puzzles fall to singles, and far fewer chance results do.
const BEYOND_SINGLES_COST: f64 = 0.5;

pub fn ranked(grid: &Grid, fixes: Vec<Fix>) -> Vec<Fix> {
    let cost = |fix: Fix| slip_cost(fix) + puzzle_cost(&fix.applied_to(grid));
    let mut costed: Vec<_> = fixes.into_iter().map(|fix| (cost(fix), fix)).collect();
    costed.sort_by(|left, right| left.0.total_cmp(&right.0));
    costed.into_iter().map(|(_, fix)| fix).collect()
}

fn slip_cost(fix: Fix) -> f64 {
    match fix {
        Fix::Alter { from, to, .. } => {
            let pair = [from.min(to).get(), from.max(to).get()];
            let is_next_key = pair[1] - pair[0] == 1;
            if is_next_key || LOOK_ALIKES.contains(&pair) { 0.0 } else { 0.3 }
        }
        // Typing goes along the rows, so a skip too many or too few shifts a digit sideways.
        Fix::Move { from, to, .. } if from.row() == to.row() => 0.0,
        Fix::Move { from, to, .. } if from.column() == to.column() => 0.6,
        Fix::Move { .. } | Fix::Remove { .. } => 1.5,
    }
}

fn puzzle_cost(puzzle: &Grid) -> f64 {
    let givens = puzzle.filled();
    let mirror =
        MIRRORS.into_iter().find(|mirror| givens.iter().all(|it| givens.contains(mirror(it))));
    // In a symmetric puzzle a given can only go together with its partner.
    let is_spare = |cell: Cell| {
        let partner = mirror.map_or(cell, |mirror| mirror(cell));
        cell <= partner && is_unique(&puzzle.restricted_to(givens.without(cell).without(partner)))
    };
    SPARE_GIVEN_COST * givens.filter(is_spare).len() as f64
        + if mirror.is_some() { 0.0 } else { ASYMMETRY_COST }
        + if falls_to_singles(*puzzle) { 0.0 } else { BEYOND_SINGLES_COST }
}

/// The half turn, and the reflections in both axes and both diagonals.
const MIRRORS: [fn(Cell) -> Cell; 5] = [
    |cell| Cell::at(8 - cell.row(), 8 - cell.column()),
    |cell| Cell::at(cell.row(), 8 - cell.column()),
    |cell| Cell::at(8 - cell.row(), cell.column()),
    |cell| Cell::at(cell.column(), cell.row()),
    |cell| Cell::at(8 - cell.column(), 8 - cell.row()),
];

fn falls_to_singles(mut grid: Grid) -> bool {
    loop {
        let (before, candidates) = (grid, Candidates::of(&grid));
        for cell in !grid.filled() {
            grid[cell] = candidates[cell].single();
        }
        for (house, digit) in House::all().flat_map(|it| Digit::all().map(move |digit| (it, digit)))
        {
            if let Some(cell) = candidates.places(digit, house.cells()).single() {
                grid[cell] = Some(digit);
            }
        }
        if grid == before {
            return grid.filled() == CellSet::ALL;
        }
    }
}
