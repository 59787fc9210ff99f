//! Lists and numbers in plain English.

use std::fmt::Display;

use crate::{
    grid::generic::{CellSet, Digit},
    puzzle::HouseName,
    topology::House,
};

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

/// "row 2", or "rows 2 and 7". The houses are of one sort.
pub fn houses<const C: usize>(houses: &[House<C>]) -> String {
    let mut numbers: Vec<_> = houses.iter().filter_map(|&house| house_number(house)).collect();
    numbers.sort_unstable();
    match houses {
        [first, _, ..] => format!("{} {}", plural(sort(*first)), and(numbers)),
        _ => and(houses),
    }
}

/// Like [`houses`], but "rows 2 to 5" for more than two lines side by side, given in order.
pub fn run<const C: usize>(run: &[House<C>]) -> String {
    if let &[first, _, .., last] = run
        && !first.is_block()
        && let Some((from, to)) = house_number(first).zip(house_number(last))
    {
        return format!("{} {from} to {to}", plural(sort(first)));
    }
    houses(run)
}

const fn house_number<const C: usize>(house: House<C>) -> Option<usize> {
    use HouseName::{Box, Column, Diagonal, Region, Row, Window};
    match house.name() {
        Row(at) | Column(at) | Box(at) | Region(at) | Window(at) => Some(at + 1),
        Diagonal(_) => None,
    }
}

pub const fn sort<const C: usize>(house: House<C>) -> &'static str {
    match house.name() {
        HouseName::Row(_) => "row",
        HouseName::Column(_) => "column",
        HouseName::Box(_) => "box",
        HouseName::Region(_) => "region",
        HouseName::Diagonal(_) => "diagonal",
        HouseName::Window(_) => "window",
    }
}

/// Each sort among houses that are listed sort by sort.
pub fn sorts<const C: usize>(houses: impl Iterator<Item = House<C>>) -> Vec<&'static str> {
    let mut sorts: Vec<_> = houses.map(sort).collect();
    sorts.dedup();
    sorts
}

pub fn plural(sort: &str) -> String {
    format!("{sort}{}", if sort.ends_with('x') { "es" } else { "s" })
}

/// "1 + 2 + 12". Sums show digits above 9 as numbers.
pub fn addition(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" + ")
}

/// "1 + 2 = 3", or just the number if there is one.
pub fn total(numbers: &[usize]) -> String {
    let sum: usize = numbers.iter().sum();
    let terms = addition(numbers.iter().copied());
    if numbers.len() > 1 { format!("{terms} = {sum}") } else { sum.to_string() }
}

pub fn values<const C: usize>(digits: impl IntoIterator<Item = Digit<C>>) -> Vec<usize> {
    digits.into_iter().map(|digit| digit.get().into()).collect()
}

/// "both", or "all three".
pub fn all(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", number(count)) }
}

/// "r1c2 sees", or "r1c2 and r1c3 see".
pub fn see<const C: usize>(cells: CellSet<C>) -> String {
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
