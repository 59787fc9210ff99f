//! Almost locked sets: cells in one house with one more digit than cells. Take any digit away and
//! the set must hold all the rest.

use super::{Evidence, Found};
use crate::{
    grid::{CellSet, Digit, DigitSet, HouseKind},
    logic::{
        Position, Technique,
        geometry::{boxes_then_lines, houses_holding, pick, seen_by_all, tight_choices},
        marks::Marks,
        step::Cost,
    },
};

#[derive(Clone, Debug)]
pub struct AlsChain {
    pub sets: Vec<(CellSet, DigitSet)>,
    /// For each two sets in turn, the one or two digits that they cannot both hold.
    pub links: Vec<DigitSet>,
}

struct Als {
    cells: CellSet,
    digits: DigitSet,
    /// For each digit, its places in the set, and the candidates outside that see them all.
    places: Marks,
    seen: Marks,
}

/// A two-candidate cell and a set of `CELLS - 1` cells: the WXYZ-wing and its larger kin.
pub fn wing<const CELLS: usize>(position: &Position, found: &mut Found) {
    let technique = if CELLS == 4 { Technique::WxyzWing } else { Technique::AlsXz };
    let cells = sets(position, 1);
    for set in sets(position, CELLS - 1) {
        let widest = set.cells.iter().map(|cell| position.digits(cell).len()).fold(0, usize::max);
        let tenths = match CELLS {
            4 => 55 + u8::from(widest == 3),
            5 => 64 - widest.abs_diff(3) as u8,
            6 => 66,
            _ => 75,
        };
        for cell in cells.iter().filter(|cell| cell.digits.is_subset(set.digits)) {
            join(cell, &set, technique, Cost::new(tenths, CELLS), found);
        }
    }
}

pub fn xz(position: &Position, found: &mut Found) {
    let sets = all_sets(position);
    for (index, second) in sets.iter().enumerate() {
        for first in &sets[..index] {
            let cost = Cost::new(75, first.cells.len() + second.cells.len());
            if !found.wants(cost) {
                break;
            }
            join(first, second, Technique::AlsXz, cost, found);
        }
    }
}

pub fn xy_wing(position: &Position, found: &mut Found) {
    let sets = all_sets(position);
    for pivot in &sets {
        let linked = sets.iter().map(|set| (set, pivot.restricted(set)));
        let linked: Vec<_> = linked.filter(|(_, links)| !links.is_empty()).collect();
        for (index, &(last, to_last)) in linked.iter().enumerate() {
            for &(first, to_first) in &linked[..index] {
                let cost = Cost::new(78, first.cells.len() + pivot.cells.len() + last.cells.len());
                if !found.wants(cost) {
                    break;
                }
                for x in to_first {
                    for y in to_last.without(x) {
                        let digits = (first.digits & last.digits).without(x).without(y);
                        let Some(marks) = first.both_see(last, digits) else { continue };
                        found.remove(Technique::AlsXyWing, cost, marks, || {
                            evidence(&[first, pivot, last], [x, y].map(DigitSet::only).to_vec())
                        });
                    }
                }
            }
        }
    }
}

fn join(first: &Als, second: &Als, technique: Technique, cost: Cost, found: &mut Found) {
    let links = first.restricted(second);
    let marks = match links.len() {
        1 => first.both_see(second, (first.digits & second.digits) - links),
        // Each set holds one of the two links, and so all its other digits.
        2 => {
            let linking = Marks::of(CellSet::ALL, links);
            Some((first.seen & second.seen) | ((first.seen | second.seen) - linking))
        }
        _ => None,
    };
    if let Some(marks) = marks {
        found.remove(technique, cost, marks, || evidence(&[first, second], vec![links]));
    }
}

fn evidence(sets: &[&Als], links: Vec<DigitSet>) -> Evidence {
    Evidence::Als(AlsChain {
        sets: sets.iter().map(|set| (set.cells, set.digits)).collect(),
        links,
    })
}

impl Als {
    /// The digits of both sets that only one of them can hold.
    fn restricted(&self, other: &Self) -> DigitSet {
        (self.digits & other.digits).filter(|digit| other.places[digit].is_subset(self.seen[digit]))
    }

    fn both_see(&self, other: &Self, digits: DigitSet) -> Option<Marks> {
        let shared = |digit: Digit| self.seen[digit].intersects(other.seen[digit]);
        digits.iter().any(shared).then(|| self.seen & other.seen & Marks::of(CellSet::ALL, digits))
    }
}

/// Smallest first.
fn all_sets(position: &Position) -> Vec<Als> {
    (1..=7).flat_map(|size| sets(position, size)).collect()
}

fn sets(position: &Position, size: usize) -> Vec<Als> {
    let mut sets = Vec::new();
    for house in boxes_then_lines() {
        let open = position.open() & house.cells();
        let mut candidates = [0; 9];
        for (set, cell) in candidates.iter_mut().zip(open) {
            *set = position.digits(cell).bits();
        }
        tight_choices(&candidates[..open.len()], size, size + 1, &mut |chosen, digits| {
            let (cells, digits) = (pick(open, chosen).collect(), DigitSet::from_bits(digits));
            let met_in_box = house.kind() != HouseKind::Block
                && houses_holding(cells).any(|other| other.kind() == HouseKind::Block);
            if digits.len() == size + 1 && !met_in_box {
                let places = position.marks() & Marks::of(cells, digits);
                let mut seen = Marks::NONE;
                for digit in digits {
                    seen[digit] = seen_by_all(places[digit]) & position.places(digit);
                }
                sets.push(Als { cells, digits, places, seen });
            }
        });
    }
    sets
}
