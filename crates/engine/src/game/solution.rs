use super::Board;
use crate::{
    grid::{Cell, Grid},
    solver::{self, Verdict},
};

/// The solution to judge a board by, or `None` if its givens have none.
///
/// Of several, it takes one that keeps the entry in `first` if any does, and then each other entry
/// that still fits, so that a valid digit is never called wrong.
pub fn nearest_solution(board: &Board, first: Option<Cell>) -> Option<Grid> {
    let mut kept = board.locked();
    let mut verdict = solver::solve(&kept);
    for cell in first.into_iter().chain(Cell::all()) {
        if matches!(verdict, Verdict::Multiple(_)) && kept[cell] != board[cell].digit() {
            let mut trial = kept;
            trial[cell] = board[cell].digit();
            let outcome = solver::solve(&trial);
            if outcome.solution().is_some() {
                (kept, verdict) = (trial, outcome);
            }
        }
    }
    verdict.solution().copied()
}
