//! The ways to make a sum from different digits.

use std::sync::OnceLock;

use crate::grid::generic::{DigitSet, side};

/// For each capacity, every set of digits by its count and then its sum.
static TABLES: [OnceLock<Vec<Vec<Vec<u16>>>>; 2] = [OnceLock::new(), OnceLock::new()];

/// The sets of `count` of the digits that add up to `sum`, those with the lowest digits first.
pub fn combinations<const C: usize>(
    count: usize,
    sum: usize,
    digits: DigitSet<C>,
) -> impl Iterator<Item = DigitSet<C>> + Clone {
    let table = TABLES[C - 1].get_or_init(table::<C>);
    let sets = table.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[][..], Vec::as_slice);
    sets.iter().map(|&bits| DigitSet::from_bits(bits)).filter(move |set| set.is_subset(digits))
}

fn table<const C: usize>() -> Vec<Vec<Vec<u16>>> {
    let all = DigitSet::<C>::ALL;
    let mut table = vec![vec![Vec::new(); all.sum() + 1]; side(C) + 1];
    for mirrored in (0..=all.bits()).rev() {
        let set = DigitSet::<C>::from_bits(mirrored.reverse_bits() >> (16 - side(C)));
        table[set.len()][set.sum()].push(set.bits());
    }
    table
}
