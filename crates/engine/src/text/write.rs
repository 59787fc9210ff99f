//! Writing a puzzle in a form that people and other programs read.

use crate::{
    grid::Grid,
    rules::{Diagonal, Kind, Setup},
};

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

/// A character for each cell: a dot for a blank, 1 to 9, then A to G for 10 to 16.
///
/// ```
/// assert_eq!(ninefold_engine::text::board(&[0, 9, 10, 16]), ".9AG");
/// ```
pub fn board(digits: &[u8]) -> String {
    let symbol = |&digit| b".123456789ABCDEFG".get(usize::from(digit)).map_or('?', |&it| it.into());
    digits.iter().map(symbol).collect()
}

/// A puzzle on one line: the [`board`] of a classic 9x9, and f-puzzles JSON for any other.
pub fn puzzle_line(setup: &Setup) -> String {
    if setup.geometry().is_classic() { board(setup.digits()) } else { f_puzzles(setup, &[]) }
}

/// Nothing here needs escaping: the only strings are cells' names and sums.
pub(super) fn f_puzzles(setup: &Setup, entered: &[usize]) -> String {
    let (geometry, size) = (setup.geometry(), setup.geometry().size());
    let cell = |cell: usize| {
        let digit = Some(setup.digits()[cell]).filter(|&digit| digit != 0);
        object([
            digit.map(|digit| format!(r#""value":{digit}"#)),
            digit.filter(|_| !entered.contains(&cell)).map(|_| r#""given":true"#.to_owned()),
            geometry.is(Kind::Jigsaw).then(|| format!(r#""region":{}"#, geometry.region_of(cell))),
        ])
    };
    let area = |cells: &[usize], sum: Option<usize>| {
        let name = |cell| format!(r#""R{}C{}""#, cell / size + 1, cell % size + 1);
        let cells = format!(r#""cells":{}"#, list(cells.iter().map(name)));
        object([Some(cells), sum.map(|sum| format!(r#""value":"{sum}""#))])
    };
    let grid = list((0..size).map(|row| list((row * size..(row + 1) * size).map(cell))));
    let cages = list(geometry.cages().iter().map(|cage| area(cage.cells(), cage.sum())));
    let groups = list(geometry.groups().iter().map(|group| area(group, None)));
    object([
        Some(format!(r#""size":{size},"grid":{grid}"#)),
        geometry.has_diagonal(Diagonal::Rising).then(|| r#""diagonal+":true"#.to_owned()),
        geometry.has_diagonal(Diagonal::Falling).then(|| r#""diagonal-":true"#.to_owned()),
        geometry.is(Kind::Killer).then(|| format!(r#""killercage":{cages}"#)),
        geometry.is(Kind::Windoku).then(|| format!(r#""extraregion":{groups}"#)),
    ])
}

fn object<const N: usize>(fields: [Option<String>; N]) -> String {
    format!("{{{}}}", fields.into_iter().flatten().collect::<Vec<_>>().join(","))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
