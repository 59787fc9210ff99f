//! The ways in which a few cells can make a sum or a difference.

use super::{
    Story,
    words::{addition, and, by_number, or, values},
};
use crate::{
    grid::generic::{Cell, DigitSet},
    logic::{find::equation::Equation, marks::Mark},
};

/// With more ways than this, it is shorter to say why each lost candidate fails.
const MOST_WAYS: usize = 6;

impl<const C: usize> Story<'_, C> {
    /// Accounts for the step's eliminations from the equation's cells.
    pub fn ways(&mut self, equation: Equation<C>) {
        let (cells, total) = (equation.cells(), equation.total);
        self.show(cells, DigitSet::ALL);
        let mut ways = Vec::new();
        if cells.len() <= Equation::<C>::MOST_CELLS {
            equation.each_way(self.position, |way| ways.push(written(equation, way)));
        }
        if !equation.taken.is_empty() {
            let (added, taken) = (and(equation.added), and(equation.taken));
            self.say(format!(
                "With their candidates, {added} − {taken} can make {total} only as {}.",
                or(ways)
            ));
        } else if (1..=MOST_WAYS).contains(&ways.len()) {
            self.say(format!(
                "With their candidates, {} can make {total} only as {}.",
                cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" + "),
                or(ways)
            ));
        } else {
            for cell in self.step.removed.cells() {
                self.say(self.failures(equation, cell));
            }
        }
    }

    /// Sums are worked in numbers, but the board shows those above 9 as letters.
    pub fn spell_placed(&mut self) {
        if let Some((_, digit)) = self.step.placed.filter(|(_, digit)| digit.get() > 9) {
            self.say(format!("{} is written {digit}.", digit.get()));
        }
    }

    fn failures(&self, Equation { added, total, .. }: Equation<C>, cell: Cell<C>) -> String {
        let lost =
            self.step.removed.digits().filter(|digit| self.step.removed[digit].contains(cell));
        let (others, small) =
            (added.without(cell), lost.filter(|it| usize::from(it.get()) < total));
        let mut sentences = Vec::new();
        if !small.is_empty() {
            let owed =
                values(small).into_iter().map(|it| format!("{total} − {it} = {}", total - it));
            sentences.push(format!(
                "If {cell} were {}, then {} would have to {} {}, which {} candidates do not allow.",
                or(small),
                and(others),
                by_number(others.len(), "be", "make"),
                or(owed),
                by_number(others.len(), "its", "their")
            ));
        }
        if small != lost {
            sentences.push(format!(
                "In {cell}, {} would leave nothing for {}.",
                or(lost - small),
                and(others)
            ));
        }
        sentences.join(" ")
    }
}

/// "3 + 9", or "7 − 4".
fn written<const C: usize>(equation: Equation<C>, way: &[Mark<C>]) -> String {
    let [added, taken] = [equation.added, equation.taken].map(|cells| {
        addition(values(way.iter().filter(|mark| cells.contains(mark.0)).map(|mark| mark.1)))
    });
    if taken.is_empty() { added } else { format!("{added} − {taken}") }
}
