//! Sudoku as logic: 729 candidates in 324 groups, with exactly one true candidate in each group.

use crate::grid::{Cell, Digit};

pub const CANDIDATES: usize = Cell::COUNT * 9;
/// One for each cell, and one for each digit in each row, column and box.
pub const GROUPS: usize = Cell::COUNT * 4;

/// A claim that a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub const fn placed(candidate: usize) -> Self {
        Self(candidate as u16 * 2)
    }

    pub const fn struck(candidate: usize) -> Self {
        Self::placed(candidate).negated()
    }

    pub const fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn is_placement(self) -> bool {
        self.0 & 1 == 0
    }

    pub const fn candidate(self) -> usize {
        self.index() / 2
    }

    /// Below twice `CANDIDATES`, for tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

pub const fn candidate(cell: Cell, digit: Digit) -> usize {
    cell.index() * 9 + digit.index()
}

pub fn groups_of(candidate: usize) -> [usize; 4] {
    TABLES.groups[candidate].map(usize::from)
}

pub fn members_of(group: usize) -> impl Iterator<Item = usize> {
    TABLES.members[group].iter().map(|&member| usize::from(member))
}

struct Tables {
    groups: [[u16; 4]; CANDIDATES],
    members: [[u16; 9]; GROUPS],
}

static TABLES: Tables = {
    let mut tables = Tables { groups: [[0; 4]; CANDIDATES], members: [[0; 9]; GROUPS] };
    let mut sizes = [0; GROUPS];
    let mut candidate = 0;
    while candidate < CANDIDATES {
        let (cell, digit) = (candidate / 9, candidate % 9);
        let houses = Cell::at(cell / 9, cell % 9).houses();
        let mut kind = 0;
        while kind < 4 {
            let group =
                if kind == 3 { cell } else { Cell::COUNT + houses[kind].index() * 9 + digit };
            tables.groups[candidate][kind] = group as u16;
            tables.members[group][sizes[group]] = candidate as u16;
            sizes[group] += 1;
            kind += 1;
        }
        candidate += 1;
    }
    tables
};
