use ninefold_engine::{grid::Grid, text::Imported};

/// Appends a puzzle line.
pub fn push_puzzle(line: &mut String, puzzle: &Imported) {
    match puzzle.as_classic() {
        Some(grid) => push_board(line, grid),
        None => line.push_str(&puzzle.to_string()),
    }
}

/// Appends a grid's 81 characters in one go. A character at a time, as `Display` does it, a
/// puzzle and its solution take a large share of the time that solving does.
pub fn push_board(line: &mut String, grid: &Grid) {
    let symbols = grid.values().map(|value| value.map_or(b'.', |digit| b'0' + digit.get()));
    line.push_str(str::from_utf8(&symbols).unwrap_or_default());
}
