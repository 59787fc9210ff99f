use super::generic::Board;
use crate::{
    grid::generic::{Cell, Grid},
    solver::general::{Budget, Solver, Verdict},
};

/// The solution to judge a board by, or `None` if its givens have none.
///
/// Of several, it takes one that keeps the entry in `first` if any does, and then each other entry
/// that still fits, so that a valid digit is never called wrong.
pub fn nearest_solution<const C: usize>(
    board: &Board<C>,
    first: Option<Cell<C>>,
) -> Option<Grid<C>> {
    let (topology, solver) = (board.topology(), Solver::new(board.geometry()));
    let solve = |grid: &Grid<C>| solver.solve(&topology.bytes(grid), &mut Budget::unlimited()).ok();
    let mut kept = board.locked();
    let mut verdict = solve(&kept)?;
    for cell in first.into_iter().chain(topology.cells()) {
        if matches!(verdict, Verdict::Multiple(_)) && kept[cell] != board[cell].digit() {
            let mut trial = kept;
            trial[cell] = board[cell].digit();
            let outcome = solve(&trial)?;
            if outcome.solution().is_some() {
                (kept, verdict) = (trial, outcome);
            }
        }
    }
    Some(topology.grid(verdict.solution()?))
}
