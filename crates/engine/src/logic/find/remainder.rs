//! What is left to do in a cage.

use crate::{
    grid::generic::{CellSet, DigitSet},
    logic::{marks::Mark, position::Position},
    topology::{Cage, combinations},
};

/// The empty cells of a cage that has a sum.
#[derive(Clone, Copy, Debug)]
pub struct Remainder<const C: usize> {
    pub cage: Cage<C>,
    pub cells: CellSet<C>,
    /// What the cells have to add up to.
    pub sum: usize,
    /// The candidates of any of the cells.
    pub digits: DigitSet<C>,
}

impl<const C: usize> Remainder<C> {
    /// `None` if the cage is full, or has no sum.
    pub fn of(position: &Position<C>, cage: Cage<C>) -> Option<Self> {
        let cells = Some(cage.cells() & position.open()).filter(|cells| !cells.is_empty())?;
        let sum = cage.sum()?.saturating_sub(position.grid().sum_of(cage.cells() - cells));
        Some(Self { cage, cells, sum, digits: position.digits_in(cells) })
    }

    pub fn all(position: &Position<C>) -> impl Iterator<Item = Self> {
        position.tables.topology.cages().iter().filter_map(|&cage| Self::of(position, cage))
    }

    /// The sets of candidates that make the sum, whichever cell each could go in.
    pub fn combinations(self) -> impl Iterator<Item = DigitSet<C>> + Clone {
        combinations(self.cells.len(), self.sum, self.digits)
    }

    /// The digits that are in every combination.
    pub fn required(self) -> DigitSet<C> {
        self.combinations().reduce(|all, digits| all & digits).unwrap_or_default()
    }

    /// The candidates with which the other cells cannot complete the sum.
    pub fn misfits(self, position: &Position<C>) -> impl Iterator<Item = Mark<C>> + use<C> {
        let (count, mut candidates) = (self.cells.len(), [DigitSet::EMPTY; 16]);
        for (digits, cell) in candidates.iter_mut().zip(self.cells) {
            *digits = position.digits(cell);
        }
        let mut unused = candidates;
        for combination in self.combinations() {
            let mut options = candidates.map(|digits| digits & combination);
            let has_news = options[..count].iter().zip(unused).any(|(it, new)| it.intersects(new));
            if has_news && share_out(&mut options[..count], combination) {
                unused.iter_mut().zip(options).for_each(|(unused, used)| *unused -= used);
            }
        }
        let by_cell = self.cells.iter().zip(unused);
        by_cell.flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }
}

/// Narrows the cells' options by singles, as if the combination were a small house, and says
/// whether it can still be shared out. For up to three cells this leaves just the options that
/// some arrangement takes.
fn share_out<const C: usize>(options: &mut [DigitSet<C>], combination: DigitSet<C>) -> bool {
    loop {
        let [mut once, mut twice, mut settled] = [DigitSet::EMPTY; 3];
        for &digits in &*options {
            twice |= once & digits;
            once |= digits;
            if digits.len() <= 1 {
                if digits.is_subset(settled) {
                    return false;
                }
                settled |= digits;
            }
        }
        if once != combination {
            return false;
        }
        let mut has_narrowed = false;
        for digits in options.iter_mut().filter(|digits| digits.len() > 1) {
            let left = match *digits - twice {
                own if own.len() > 1 => return false,
                own if own.is_empty() => *digits - settled,
                own => own,
            };
            has_narrowed |= left != *digits;
            *digits = left;
        }
        if !has_narrowed {
            return true;
        }
    }
}
