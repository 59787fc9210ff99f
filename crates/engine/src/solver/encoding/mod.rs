//! A geometry's rules as groups for the learning search, a file for each rule.
//!
//! Every variable beyond the candidates follows from them, so no solution is found twice.

mod cages;
mod houses;

use super::learning::{Cover, Draft, Literal, candidate};
use crate::rules::Geometry;

pub fn encode(geometry: &Geometry, houses: &[Vec<usize>]) -> Cover {
    let mut draft = Draft::new(geometry.size());
    houses::encode(&mut draft, houses);
    cages::encode(&mut draft, geometry, houses);
    draft.finish()
}

/// The claims that each of the cells holds the digit, which counts from 0.
fn places(size: usize, cells: &[usize], digit: usize) -> impl Iterator<Item = Literal> {
    cells.iter().map(move |&cell| candidate(size, cell, digit))
}

/// Each cell's candidates, cell after cell.
fn table(size: usize, cells: &[usize]) -> impl Iterator<Item = Literal> {
    cells.iter().flat_map(move |&cell| (0..size).map(move |digit| candidate(size, cell, digit)))
}
