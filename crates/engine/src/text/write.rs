//! Writing a puzzle in a form that people and other programs read.

use crate::grid::Grid;

/// Nine lines of nine characters, with a dot for a blank. For one line, see [`Grid::to_line`].
///
/// ```
/// use ninefold_engine::{grid::Grid, text};
///
/// assert_eq!(text::rows(&Grid::EMPTY), ".........\n".repeat(9));
/// ```
pub fn rows(grid: &Grid) -> String {
    let line = grid.to_line('.');
    (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect()
}
