//! Lists and numbers in plain English.

use std::fmt::Display;

use crate::grid::{CellSet, House};

pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "and")
}

pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, "or")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// "rows 2 and 7", of rows or of columns.
pub fn lines(lines: &[House]) -> String {
    let mut numbers: Vec<_> = lines.iter().map(|line| line.number() + 1).collect();
    numbers.sort_unstable();
    lines.first().map(|line| format!("{}s {}", line.kind(), and(numbers))).unwrap_or_default()
}

/// "r1c2 sees", or "r1c2 and r1c3 see".
pub fn see(cells: CellSet) -> String {
    format!("{} {}", and(cells), by_number(cells.len(), "sees", "see"))
}

pub fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.into())
}

pub const fn by_number<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// For a house at the start of a sentence. Cell names keep their small letter.
pub fn capital(words: impl Display) -> String {
    let mut words = words.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}
