//! As many cells as digits, bound to each other within a house.

use super::{Evidence, Found};
use crate::{
    grid::generic::{CellSet, Digit, DigitSet},
    logic::{
        Technique,
        choices::{pick, tight_choices},
        marks::Marks,
        position::Position,
        step::Cost,
        tables::cells_of,
    },
    topology::House,
};

#[derive(Clone, Copy, Debug)]
pub struct Subset<const C: usize> {
    pub house: House<C>,
    pub cells: CellSet<C>,
    pub digits: DigitSet<C>,
}

/// Cells that hold nothing but the digits. This also clears a second house that they share.
pub fn naked<const C: usize, const SIZE: usize>(position: &Position<C>, found: &mut Found<C>) {
    use Technique::{NakedPair, NakedQuad, NakedTriple};
    let (technique, tenths) = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)][SIZE - 2];
    for house in position.tables.blocks_then_lines() {
        let open = position.open() & house.cells();
        if open.len() <= SIZE {
            continue;
        }
        let mut sets = [0; 16];
        for (set, cell) in sets.iter_mut().zip(open) {
            *set = position.digits(cell).bits();
        }
        tight_choices(&sets[..open.len()], SIZE, SIZE, &mut |chosen, digits| {
            let (cells, digits) =
                (pick(open, chosen).collect::<CellSet<C>>(), DigitSet::from_bits(digits));
            let marks = Marks::of(cells_of(position.tables.houses_holding(cells)) - cells, digits);
            let evidence = || Evidence::NakedSubset(Subset { house, cells, digits });
            found.remove(technique, Cost::new(tenths, SIZE), marks, evidence);
        });
    }
}

/// Digits that fit nowhere but the cells.
pub fn hidden<const C: usize, const SIZE: usize>(position: &Position<C>, found: &mut Found<C>) {
    use Technique::{HiddenPair, HiddenQuad, HiddenTriple};
    let (technique, tenths) = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)][SIZE - 2];
    each_hidden(position, SIZE, |subset| {
        let marks = Marks::of(subset.cells, !subset.digits);
        found.remove(technique, Cost::new(tenths, SIZE), marks, || Evidence::HiddenSubset(subset));
    });
}

/// A hidden subset that leaves another digit one place in the same house.
pub fn direct_hidden<const C: usize, const SIZE: usize>(
    position: &Position<C>,
    found: &mut Found<C>,
) {
    use Technique::{DirectHiddenPair, DirectHiddenTriple};
    let (technique, tenths) = [(DirectHiddenPair, 20), (DirectHiddenTriple, 25)][SIZE - 2];
    each_hidden(position, SIZE, |subset| {
        for digit in position.digits_in(subset.cells) - subset.digits {
            if let Some(cell) = (position.places_in(digit, subset.house) - subset.cells).single() {
                let evidence = || Evidence::HiddenSubset(subset);
                found.place(technique, Cost::new(tenths, SIZE), (cell, digit), evidence);
            }
        }
    });
}

fn each_hidden<const C: usize>(
    position: &Position<C>,
    size: usize,
    mut visit: impl FnMut(Subset<C>),
) {
    for house in position.tables.blocks_then_lines() {
        let open = position.open() & house.cells();
        if open.len() <= size {
            continue;
        }
        let mut sets = [0; 16];
        for (index, cell) in open.iter().enumerate() {
            position.digits(cell).iter().for_each(|digit| sets[digit.index()] |= 1 << index);
        }
        tight_choices(&sets[..position.tables.size()], size, size, &mut |digits, cells| {
            let digits = pick(Digit::all(), digits).collect();
            visit(Subset { house, cells: pick(open, cells).collect(), digits });
        });
    }
}
