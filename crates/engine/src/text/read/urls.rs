//! Puzzles inside links.

use std::iter;

use super::{Cause, runs};
use crate::grid::Grid;

pub fn has_link(text: &str) -> bool {
    text.contains(['/', '#', '?'])
        && ["://", "www.", "#p=", "?s=", "?bd=", "sudoku.coach/"].iter().any(|it| text.contains(it))
}

/// The puzzle in a link, or `None` if it is a link to something else.
pub fn puzzle(link: &str) -> Option<Result<Grid, Cause>> {
    if let Some(value) = parameter(link, "s").filter(|_| link.contains("sudokuexchange")) {
        return Some(match value.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()) {
            packed if packed.chars().all(|it| it.is_ascii_alphanumeric()) => unpacked(packed),
            _ => board(value),
        });
    }
    let named = link.split_once("#p=").map(|(_, rest)| first_value(rest));
    let value = named.or_else(|| parameter(link, "bd")).or_else(|| {
        // Other sites put it anywhere in the address. A shorter number there is an identifier.
        runs::long_runs(link).find(|run| run.len() > 40)
    })?;
    Some(board(value))
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let (_, query) = link.split_once('?')?;
    query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(first_value)
}

fn first_value(rest: &str) -> &str {
    rest.split(['&', '#', '/', '|', '!', ':']).next().unwrap_or(rest)
}

fn board(value: &str) -> Result<Grid, Cause> {
    let value = runs::without_punctuation(value);
    // A full stop after the 81st cell ends the sentence that the link stands in.
    runs::board(if value.len() == 82 { value.strip_suffix('.').unwrap_or(value) } else { value })
}

/// Sudoku Exchange writes a cell and the blanks after it as one base-62 character: the cell's
/// digit plus ten for each blank. Its long form, 81 plain digits, is a special case of that.
fn unpacked(value: &str) -> Result<Grid, Cause> {
    let cells = value.bytes().flat_map(|symbol| {
        let number = match symbol {
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            _ => symbol - b'a' + 36,
        };
        iter::once(char::from(b'0' + number % 10)).chain(iter::repeat_n('0', (number / 10).into()))
    });
    match cells.clone().count() {
        81 => runs::board(&cells.collect::<String>()),
        count => Err(Cause::Cells(count)),
    }
}
