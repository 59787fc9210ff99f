//! A reading while the player checks and corrects it.

use ninefold_engine::{
    diagnosis::Fix,
    game::{Board, Origin},
    grid::{Cell, CellSet, Digit, Grid},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    board: Board,
    /// Cells that the scanner was unsure of, and that the player has not yet settled.
    doubtful: CellSet,
}

impl Draft {
    /// Printed digits become givens, and the rest the player's entries.
    pub fn new(digits: &Grid, printed: CellSet, doubtful: CellSet) -> Self {
        let board = Board::new(&digits.restricted_to(printed)).overlaid(digits, Origin::Entered);
        Self { board, doubtful }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    pub fn is_solved(&self) -> bool {
        self.board.digits().is_solved()
    }

    pub fn entries(&self) -> CellSet {
        self.board.cells_where(|square| square.origin() == Some(Origin::Entered))
    }

    /// Corrects a cell, or confirms it if it holds this already.
    ///
    /// A digit that the scanner missed is taken for a given, unless the givens are complete without
    /// it and the page has been written on.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>, givens_suffice: bool) {
        let is_entry = givens_suffice && !self.entries().is_empty();
        let guess = if is_entry { Origin::Entered } else { Origin::Given };
        let origin = self.board[cell].origin().unwrap_or(guess);
        self.board[cell].value = digit.map(|digit| (digit, origin));
        self.doubtful.remove(cell);
    }

    /// Makes the digits in these cells givens, or entries. A cell chosen alone has been looked at.
    pub fn classify(&mut self, cells: CellSet, origin: Origin) {
        for cell in cells {
            self.board[cell].value = self.board[cell].digit().map(|digit| (digit, origin));
        }
        if let Some(cell) = cells.single() {
            self.doubtful.remove(cell);
        }
    }

    /// A fix is only a guess, so the cells that it changes are left to be checked.
    pub fn apply(&mut self, fix: Fix) {
        let givens = fix.applied_to(&self.board.givens());
        for cell in fix.cells() {
            self.board[cell].value = givens[cell].map(|digit| (digit, Origin::Given));
        }
        self.doubtful |= fix.cells();
    }

    /// The first doubtful cell after this one, going round to the top.
    pub fn next_doubt(&self, after: Option<Cell>) -> Option<Cell> {
        self.doubtful.iter().find(|&cell| Some(cell) > after).or(self.doubtful.first())
    }

    /// The entries that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        self.entries().filter(|cell| self.board[cell].digit() != solution[cell])
    }

    /// The board with its mistakes struck through.
    pub fn marked(&self, solution: &Grid) -> Board {
        let mut marked = self.clone();
        marked.classify(self.mistakes(solution), Origin::Wrong);
        marked.board
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    pub fn cells(indices: &[usize]) -> CellSet {
        indices.iter().filter_map(|&index| Cell::new(index)).collect()
    }

    /// Givens 1 and 2, a blank, then a handwritten 4. The 2 and the 4 are doubtful.
    pub fn draft() -> Draft {
        Draft::new(&grid("12.4"), cells(&[0, 1]), cells(&[1, 3]))
    }

    #[test]
    fn print_becomes_givens_and_handwriting_entries() {
        assert_eq!(draft().board().givens(), grid("12"));
        assert_eq!(draft().entries(), cells(&[3]));
    }

    #[test]
    fn a_correction_keeps_the_kind_of_digit_and_settles_the_doubt() {
        let mut draft = draft();
        draft.write(Cell::at(0, 1), Digit::new(7), true);
        assert_eq!(draft.doubtful(), cells(&[3]));
        draft.write(Cell::at(0, 3), Digit::new(4), false);
        assert_eq!(draft.doubtful(), CellSet::EMPTY);
        assert_eq!((draft.board().givens(), draft.board().digits()), (grid("17"), grid("17.4")));
    }

    #[test]
    fn a_missed_digit_is_an_entry_only_on_a_complete_puzzle_that_was_written_on() {
        let untouched = Draft::new(&grid("12"), CellSet::ALL, CellSet::EMPTY);
        for (mut draft, givens_suffice, expected) in [
            (draft(), true, Origin::Entered),
            (draft(), false, Origin::Given),
            (untouched, true, Origin::Given),
        ] {
            draft.write(Cell::at(0, 2), Digit::new(3), givens_suffice);
            assert_eq!(draft.board()[Cell::at(0, 2)].origin(), Some(expected));
        }
    }

    #[test]
    fn flipping_several_cells_leaves_blanks_and_doubts_alone() {
        let mut flipped = draft();
        flipped.classify(CellSet::ALL, Origin::Given);
        assert_eq!(flipped.board().givens(), grid("12.4"));
        assert_eq!(flipped.doubtful(), draft().doubtful());
    }

    #[test]
    fn choosing_the_kind_of_one_cell_settles_its_doubt() {
        let mut draft = draft();
        draft.classify(cells(&[3]), Origin::Given);
        assert_eq!(draft.doubtful(), cells(&[1]));
    }

    #[test]
    fn a_suggested_fix_is_marked_doubtful() {
        let mut draft = draft();
        draft.apply(Fix::Remove { cell: Cell::FIRST, digit: Digit::new(1).unwrap() });
        assert_eq!((draft.board().digits(), draft.doubtful()), (grid(".2.4"), cells(&[0, 1, 3])));
    }

    #[test]
    fn doubts_are_visited_in_a_circle() {
        let next = |after: Option<usize>| draft().next_doubt(after.and_then(Cell::new));
        assert_eq!([None, Some(1), Some(3)].map(next), [1, 3, 1].map(Cell::new));
    }

    #[test]
    fn only_entries_can_be_mistakes() {
        assert_eq!(draft().mistakes(&grid("9934")), CellSet::EMPTY);
        assert_eq!(draft().marked(&grid("1235"))[Cell::at(0, 3)].origin(), Some(Origin::Wrong));
    }
}
