//! Which of several fixes gives back the puzzle that was meant.
//!
//! Each leaves one solution, so the evidence lies in how common the slip is and in how much the
//! result looks like a puzzle that someone set. Costs are rough negative log-odds.

use super::{Fix, is_unique};
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid, House};

/// Digits that are easily misread for one another, in print or handwriting.
const LOOK_ALIKES: [[u8; 2]; 8] = [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [5, 6], [6, 8], [8, 9]];

pub const EXTRA_GIVEN_COST: f64 = 1.5;
pub const ASYMMETRY_COST: f64 = 6.0;
/// Setters remove the givens that a puzzle can do without; a chance result has more of them.
pub const SPARE_GIVEN_COST: f64 = 0.7;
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
        Fix::Alter { from, to, .. } => mistyping_cost(from.get(), to.get()),
        Fix::Remove { .. } => EXTRA_GIVEN_COST,
        Fix::Move { from, to, .. } => {
            shifting_cost([from.row(), from.column()], [to.row(), to.column()])
        }
    }
}

pub fn mistyping_cost(from: u8, to: u8) -> f64 {
    let is_next_key = from.abs_diff(to) == 1;
    if is_next_key || LOOK_ALIKES.contains(&[from.min(to), from.max(to)]) { 0.0 } else { 0.3 }
}

/// Typing goes along the rows, so a skip too many or too few shifts a digit sideways.
pub const fn shifting_cost([row, column]: [usize; 2], to: [usize; 2]) -> f64 {
    match (row == to[0], column == to[1]) {
        (true, _) => 0.0,
        (_, true) => 0.6,
        _ => 1.5,
    }
}

type Mirror = fn(place: [usize; 2], last_line: usize) -> [usize; 2];

/// The half turn, and the reflections in both axes and both diagonals.
pub const MIRRORS: [Mirror; 5] = [
    |[row, column], last| [last - row, last - column],
    |[row, column], last| [row, last - column],
    |[row, column], last| [last - row, column],
    |[row, column], _| [column, row],
    |[row, column], last| [last - column, last - row],
];

fn puzzle_cost(puzzle: &Grid) -> f64 {
    let givens = puzzle.filled();
    let mirrors = MIRRORS.map(|mirror| {
        move |cell: Cell| {
            let [row, column] = mirror([cell.row(), cell.column()], 8);
            Cell::at(row, column)
        }
    });
    let mirror =
        mirrors.into_iter().find(|mirror| givens.iter().all(|it| givens.contains(mirror(it))));
    // In a symmetric puzzle a given can only go together with its partner.
    let is_spare = |cell: Cell| {
        let partner = mirror.map_or(cell, |mirror| mirror(cell));
        cell <= partner && is_unique(&puzzle.restricted_to(givens.without(cell).without(partner)))
    };
    SPARE_GIVEN_COST * givens.filter(is_spare).len() as f64
        + if mirror.is_some() { 0.0 } else { ASYMMETRY_COST }
        + if falls_to_singles(*puzzle) { 0.0 } else { BEYOND_SINGLES_COST }
}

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
