//! Puzzles inside links.

use percent_encoding::percent_decode_str;

use super::{Cause, packed, runs};
use crate::grid::Grid;

pub fn has_link(text: &str) -> bool {
    text.contains(['/', '#', '?'])
        && ["://", "www.", "#p=", "?s=", "?bd=", "sudoku.coach/"].iter().any(|it| text.contains(it))
}

/// The puzzle in a link, or `None` if it is a link to something else.
pub fn puzzle(link: &str) -> Option<Result<Grid, Cause>> {
    // Mail and search services wrap a link in one of their own.
    let link = &*percent_decode_str(link).decode_utf8_lossy();
    let code = |value: &'_ str| value.trim_end_matches(|it: char| !it.is_alphanumeric()).to_owned();
    if let Some(value) = parameter(link, "s").filter(|_| link.contains("sudokuexchange")) {
        return Some(packed::sudoku_exchange(&code(value)).unwrap_or_else(|| board(value)));
    }
    if let Some(value) = parameter(link, "bd") {
        return Some(packed::sudoku_wiki(&code(value)).unwrap_or_else(|| board(value)));
    }
    let named = link.split_once("#p=").map(|(_, rest)| first_value(rest));
    // Other sites put it anywhere in the address. A shorter number there is an identifier.
    named
        .or_else(|| link.split('?').flat_map(runs::long_runs).find(|run| run.len() > 40))
        .map(board)
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&'])
        .skip(1)
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        .map(first_value)
}

fn first_value(rest: &str) -> &str {
    rest.split(['&', '#', '/', '|', '!', ':']).next().unwrap_or(rest)
}

fn board(value: &str) -> Result<Grid, Cause> {
    let value = runs::without_punctuation(value);
    // A full stop after the 81st cell ends the sentence that the link stands in.
    runs::board(if value.len() == 82 { value.strip_suffix('.').unwrap_or(value) } else { value })
}
