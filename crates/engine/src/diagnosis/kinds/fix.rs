use serde::{Deserialize, Serialize};

use super::clue::Clue;
use crate::{
    diagnosis::fix::ways,
    rules::{Cage, Setup, possible_sums},
    text,
};

/// One change to one given or sum, which undoes a slip in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fix {
    Alter {
        cell: usize,
        from: u8,
        to: u8,
    },
    Remove {
        cell: usize,
        digit: u8,
    },
    /// To a blank cell that touches this one, at a side or a corner.
    Move {
        digit: u8,
        from: usize,
        to: usize,
    },
    Sum {
        cage: usize,
        from: usize,
        to: usize,
    },
}

impl Fix {
    /// Every change to the clue.
    pub(super) fn all(setup: &Setup, clue: Clue) -> Vec<Self> {
        let (size, digits) = (setup.geometry().size(), setup.digits());
        match clue {
            Clue::Given(cell) => {
                let digit = digits[cell];
                let is_near = |to: usize| {
                    (cell / size).abs_diff(to / size) <= 1 && (cell % size).abs_diff(to % size) <= 1
                };
                let others = (1..=size as u8).filter(|&to| to != digit);
                let blanks = (0..digits.len()).filter(|&to| digits[to] == 0 && is_near(to));
                (others.map(|to| Self::Alter { cell, from: digit, to }))
                    .chain([Self::Remove { cell, digit }])
                    .chain(blanks.map(|to| Self::Move { digit, from: cell, to }))
                    .collect()
            }
            Clue::Cage(cage) => {
                let wrong = &setup.geometry().cages()[cage];
                let Some(from) = wrong.sum() else { return Vec::new() };
                let others = possible_sums(wrong.cells().len(), size).filter(|&to| to != from);
                others.map(|to| Self::Sum { cage, from, to }).collect()
            }
        }
    }

    /// The setup after the change, or `None` if the change does not fit it.
    pub fn applied_to(self, setup: &Setup) -> Option<Setup> {
        let (mut geometry, mut digits) = setup.clone().into_parts();
        match self {
            Self::Alter { cell, to, .. } => *digits.get_mut(cell)? = to,
            Self::Remove { cell, .. } => *digits.get_mut(cell)? = 0,
            Self::Move { digit, from, to } => {
                *digits.get_mut(from)? = 0;
                *digits.get_mut(to)? = digit;
            }
            Self::Sum { cage, to, .. } => {
                let mut cages = geometry.cages().to_vec();
                cages[cage] = Cage::new(cages.get(cage)?.cells().to_vec(), Some(to));
                geometry = geometry.with_cages(cages).ok()?;
            }
        }
        Setup::new(geometry, digits).ok()
    }

    /// The cells that change, or those of the cage.
    pub fn cells(self, setup: &Setup) -> Vec<usize> {
        match self {
            Self::Alter { cell, .. } | Self::Remove { cell, .. } => vec![cell],
            Self::Move { from, to, .. } => vec![from, to],
            Self::Sum { cage, .. } => {
                setup.geometry().cages().get(cage).map_or(Vec::new(), |it| it.cells().to_vec())
            }
        }
    }

    /// An instruction, without a full stop.
    pub fn words(self, setup: &Setup) -> String {
        let size = setup.geometry().size();
        let at = |cell: usize| [cell / size, cell % size];
        let [row, column] = at(self.cells(setup).first().copied().unwrap_or(0));
        let place = format!("row {}, column {}", row + 1, column + 1);
        let shown = |digit| text::board(&[digit]);
        match self {
            Self::Alter { from, to, .. } => {
                format!("Change the {} in {place} to {}", shown(from), shown(to))
            }
            Self::Remove { digit, .. } => format!("Remove the {} in {place}", shown(digit)),
            Self::Move { digit, from, to } => {
                format!("Move the {} in {place} one cell {}", shown(digit), ways(at(from), at(to)))
            }
            Self::Sum { from, to, .. } => format!("Change the sum {from} in {place} to {to}"),
        }
    }
}
