//! Which digits break a rule as they stand, with no search.

use super::{Cage, Geometry};

impl Geometry {
    /// The cells whose digits break a rule, in reading order: those that repeat a peer's digit,
    /// and the filled cells of a cage that can no longer make its sum. Missing digits are blanks.
    pub fn clashes(&self, digits: &[u8]) -> Vec<usize> {
        let digit = |cell: usize| digits.get(cell).map_or(0, |&digit| usize::from(digit));
        let mut cells = Vec::new();
        for set in self.distinct_sets() {
            let repeats = |cell| set.iter().any(|&peer| peer != cell && digit(peer) == digit(cell));
            cells.extend(set.iter().filter(|&&cell| digit(cell) != 0 && repeats(cell)));
        }
        for cage in self.cages().iter().filter(|cage| self.misses_its_sum(cage, digit)) {
            cells.extend(cage.cells().iter().filter(|&&cell| digit(cell) != 0));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether every cell holds a digit, and no rule is broken.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        digits.len() == self.cell_count()
            && digits.iter().all(|&digit| (1..=self.size()).contains(&digit.into()))
            && self.clashes(digits).is_empty()
    }

    fn misses_its_sum(&self, cage: &Cage, digit: impl Fn(usize) -> usize) -> bool {
        let Some(sum) = cage.sum() else { return false };
        let held = || cage.cells().iter().map(|&cell| digit(cell));
        let (total, blanks) = (held().sum::<usize>(), held().filter(|&digit| digit == 0).count());
        let unused = || (1..=self.size()).filter(|&digit| held().all(|other| other != digit));
        let (least, most): (usize, usize) =
            (unused().take(blanks).sum(), unused().rev().take(blanks).sum());
        !(total + least..=total + most).contains(&sum)
    }
}
