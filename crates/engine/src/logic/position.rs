use super::{
    Step, Technique,
    find::{
        self, Found,
        nested::{self, Survival},
    },
    marks::{Mark, Marks},
};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};

/// Whether the puzzle is known to have one solution, which some techniques rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Known,
    Unknown,
}

/// A puzzle part-way solved: its digits and the candidates still standing. It holds no solution,
/// so no step can come from one.
///
/// Steps are sound as long as the position has a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    // The same candidates twice: by cell and by digit.
    candidates: Candidates,
    marks: Marks,
    open: CellSet,
    uniqueness: Uniqueness,
    /// Some candidates are gone on the player's word, and not by a step.
    trusts_notes: bool,
}

impl Position {
    /// The grid with every candidate that no peer rules out.
    pub fn new(grid: &Grid, uniqueness: Uniqueness) -> Self {
        let mut marks = Marks::of(!grid.filled(), DigitSet::ALL);
        for (cell, digit) in grid.digits() {
            marks[digit] -= cell.peers();
        }
        let mut candidates = Candidates::default();
        for (cell, digit) in marks.iter() {
            candidates[cell].insert(digit);
        }
        Self {
            grid: *grid,
            candidates,
            marks,
            open: !grid.filled(),
            uniqueness,
            trusts_notes: false,
        }
    }

    /// This position with each cell that has notes narrowed to them.
    pub fn with_notes(mut self, notes: &Candidates) -> Self {
        for cell in self.open.filter(|cell| !notes[cell].is_empty()) {
            for digit in !notes[cell] {
                self.eliminate((cell, digit));
            }
        }
        Self { trusts_notes: true, ..self }
    }

    pub(super) const fn trusts_notes(&self) -> bool {
        self.trusts_notes
    }

    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    pub const fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// The step that a person would see first. There is always one in an unsolved position whose
    /// solution is unique.
    pub fn next_step(&self) -> Option<Step> {
        if self.is_solved() {
            return None;
        }
        Technique::ALL.iter().find_map(|&technique| self.best_step(technique))
    }

    /// The simplest use of one technique.
    pub fn best_step(&self, technique: Technique) -> Option<Step> {
        let mut found = Found::best(self).only(technique);
        find::run(technique, self, &mut found);
        found.into_steps().pop()
    }

    /// Every use of one technique. Of the chains between two ends, only a shortest is given.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        let mut found = Found::all(self).only(technique);
        find::run(technique, self, &mut found);
        found.into_steps()
    }

    pub fn apply(&mut self, step: &Step) {
        step.removed.iter().for_each(|mark| self.eliminate(mark));
        if let Some(mark) = step.placed {
            self.place(mark);
        }
    }

    /// A solution that keeps to the candidates, if a short search finds one.
    pub(crate) fn completion(&self) -> Option<Grid> {
        match nested::fail(&mut self.clone(), &mut 20_000) {
            Err(Survival::Solved(position)) => Some(position.grid),
            Ok(_) | Err(Survival::OutOfBudget) => None,
        }
    }

    pub(super) fn eliminate(&mut self, (cell, digit): Mark) {
        self.candidates[cell].remove(digit);
        self.marks[digit].remove(cell);
    }

    pub(super) fn place(&mut self, (cell, digit): Mark) {
        for other in self.candidates[cell] {
            self.eliminate((cell, other));
        }
        for peer in self.marks[digit] & cell.peers() {
            self.eliminate((peer, digit));
        }
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
    }

    pub(super) fn is_unique(&self) -> bool {
        self.uniqueness == Uniqueness::Known
    }

    pub(super) const fn marks(&self) -> Marks {
        self.marks
    }

    /// The empty cells.
    pub(super) const fn open(&self) -> CellSet {
        self.open
    }

    #[inline]
    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// The candidates of any of the cells.
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.digits(cell))
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.marks[digit]
    }

    #[inline]
    pub(super) fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.marks[digit] & house.cells()
    }

    /// The cells with exactly one candidate, and those with exactly two.
    pub(super) fn sparse_cells(&self) -> (CellSet, CellSet) {
        let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
        for digit in Digit::all() {
            three |= two & self.marks[digit];
            two |= one & self.marks[digit];
            one |= self.marks[digit];
        }
        (one - two, two - three)
    }

    /// The cells with exactly two candidates.
    pub(super) fn bivalue(&self) -> CellSet {
        self.sparse_cells().1
    }

    /// Whether removing the candidates leaves a digit ready to place.
    pub(super) fn opens_single(&self, removed: Marks) -> bool {
        removed.iter().any(|(cell, digit)| {
            let left = self.digits(cell).filter(|other| !removed.contains((cell, other)));
            let places = self.places(digit) - removed[digit];
            left.len() == 1 || cell.houses().iter().any(|house| (places & house.cells()).len() == 1)
        })
    }
}
