//! A reading while the player checks and corrects it.

use ninefold_app::{
    editor::{Editor, Sheet, Stroke},
    selection::Selection,
};
use ninefold_engine::{
    diagnosis::Fix,
    game::{Board, Origin},
    grid::{Cell, CellSet, Grid, generic::NINE},
};
use serde::{Deserialize, Serialize};

use super::outline::Framing;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    editor: Editor<Marks>,
    pub framing: Framing,
    /// The name of the stored picture of the grid alone.
    pub straightened: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Marks {
    /// The digits that are the player's own, and not givens.
    entries: CellSet,
    /// Cells that the scanner was unsure of, and that the player has not yet settled.
    doubtful: CellSet,
    /// Cells that the player has changed or confirmed.
    corrected: CellSet,
}

impl Marks {
    fn set_origin(&mut self, cells: CellSet, origin: Origin) {
        self.entries =
            if origin == Origin::Given { self.entries - cells } else { self.entries | cells };
        self.corrected |= cells;
    }
}

impl Reading {
    /// Printed digits become givens, and the rest the player's entries.
    pub fn new(digits: &Grid, printed: CellSet, doubtful: CellSet) -> Self {
        let margin = Marks { entries: digits.filled() - printed, doubtful, ..Marks::default() };
        let selection = doubtful.first().map_or(Selection::NONE, Selection::only);
        Self { editor: Editor::new(Sheet { grid: *digits, margin }, selection), ..Self::default() }
    }

    const fn digits(&self) -> &Grid {
        &self.editor.sheet().grid
    }

    pub fn board(&self) -> Board {
        let givens = self.digits().restricted_to(!self.entries());
        Board::new(&givens).overlaid(self.digits(), Origin::Entered)
    }

    pub const fn doubtful(&self) -> CellSet {
        self.editor.sheet().margin.doubtful
    }

    pub fn entries(&self) -> CellSet {
        self.editor.sheet().margin.entries & self.digits().filled()
    }

    pub fn is_solved(&self) -> bool {
        self.digits().is_solved()
    }

    pub const fn is_corrected(&self) -> bool {
        !self.editor.sheet().margin.corrected.is_empty()
    }

    pub const fn selection(&self) -> Selection<NINE> {
        self.editor.selection()
    }

    pub fn can_undo(&self) -> bool {
        self.editor.can_undo()
    }

    pub const fn select(&mut self, selection: Selection<NINE>) {
        self.editor.select(selection);
    }

    /// Corrects the selected cell, or confirms it if it holds this already.
    ///
    /// A digit that the scanner missed is taken for a given, unless the givens are complete without
    /// it and the page has been written on.
    pub fn press(&mut self, stroke: Stroke, givens_suffice: bool) {
        let Some(stroke) = stroke.in_place() else { return };
        let is_entry = givens_suffice && !self.entries().is_empty();
        self.editor.press(stroke, 9, |Sheet { margin, .. }, cell, before| {
            if before[cell].is_none() {
                let guess = if is_entry { Origin::Entered } else { Origin::Given };
                margin.set_origin(CellSet::only(cell), guess);
            }
            margin.corrected.insert(cell);
            margin.doubtful.remove(cell);
        });
    }

    /// Makes the digits in these cells givens, or entries. A cell chosen alone has been looked at.
    pub fn classify(&mut self, cells: CellSet, origin: Origin) {
        self.editor.edit(|Sheet { grid, margin }| {
            margin.set_origin(cells & grid.filled(), origin);
            cells.single().inspect(|&cell| margin.doubtful.remove(cell));
        });
    }

    /// A fix is only a guess, so the cells that it changes are left to be checked.
    pub fn apply(&mut self, fix: Fix) {
        let givens = fix.applied_to(&self.board().givens());
        self.editor.edit(|Sheet { grid, margin }| {
            fix.cells().iter().for_each(|cell| grid[cell] = givens[cell]);
            margin.set_origin(fix.cells(), Origin::Given);
            margin.doubtful |= fix.cells();
        });
    }

    /// Makes the corrections of another reading here too, if that is of the same grid, and says so.
    pub fn inherit(&mut self, other: &Self) -> bool {
        let Sheet { grid: theirs, margin: marks } = other.editor.sheet();
        let compared = (self.digits().filled() | theirs.filled()) - marks.corrected;
        // Two grids of one page share a digit here and there, and never half of them.
        if compared.filter(|cell| self.digits()[cell] == theirs[cell]).len() * 2 < compared.len() {
            return false;
        }
        let cells = marks.corrected;
        self.editor.edit(|Sheet { grid, margin }| {
            cells.iter().for_each(|cell| grid[cell] = theirs[cell]);
            let entries = (margin.entries - cells) | (marks.entries & cells);
            let doubtful = (margin.doubtful - cells) | (marks.doubtful & cells);
            *margin = Marks { entries, doubtful, corrected: cells };
        });
        true
    }

    /// The first doubtful cell after this one, going round to the top.
    pub fn next_doubt(&self, after: Option<Cell>) -> Option<Cell> {
        self.doubtful().iter().find(|&cell| Some(cell) > after).or(self.doubtful().first())
    }

    /// The entries that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> CellSet {
        self.entries().filter(|cell| self.digits()[cell] != solution[cell])
    }

    /// The board with its mistakes struck through.
    pub fn marked(&self, solution: &Grid) -> Board {
        let mut board = self.board();
        for cell in self.mistakes(solution) {
            board[cell].value = board[cell].digit().map(|digit| (digit, Origin::Wrong));
        }
        board
    }
}

#[cfg(test)]
pub mod tests {
    use ninefold_engine::grid::Digit;

    use super::*;

    impl Reading {
        pub fn write(&mut self, cell: Cell, digit: Option<Digit>, givens_suffice: bool) {
            self.select(Selection::only(cell));
            self.press(Stroke::Type(digit.and_then(Digit::resized)), givens_suffice);
        }
    }

    pub fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    pub fn cells(indices: &[usize]) -> CellSet {
        indices.iter().filter_map(|&index| Cell::new(index)).collect()
    }

    /// Givens 1 and 2, a blank, then a handwritten 4. The 2 and the 4 are doubtful.
    pub fn reading() -> Reading {
        Reading::new(&grid("12.4"), cells(&[0, 1]), cells(&[1, 3]))
    }

    #[test]
    fn print_becomes_givens_and_handwriting_entries() {
        assert_eq!(reading().board().givens(), grid("12"));
        assert_eq!(reading().entries(), cells(&[3]));
    }

    #[test]
    fn a_correction_keeps_the_kind_of_digit_and_settles_the_doubt() {
        let mut reading = reading();
        reading.write(Cell::at(0, 1), Digit::new(7), true);
        assert_eq!(reading.doubtful(), cells(&[3]));
        reading.write(Cell::at(0, 3), Digit::new(4), false);
        assert_eq!(reading.doubtful(), CellSet::EMPTY);
        assert_eq!(
            (reading.board().givens(), reading.board().digits()),
            (grid("17"), grid("17.4"))
        );
    }

    #[test]
    fn a_missed_digit_is_an_entry_only_on_a_complete_puzzle_that_was_written_on() {
        let untouched = Reading::new(&grid("12"), CellSet::ALL, CellSet::EMPTY);
        for (mut reading, givens_suffice, expected) in [
            (reading(), true, Origin::Entered),
            (reading(), false, Origin::Given),
            (untouched, true, Origin::Given),
        ] {
            reading.write(Cell::at(0, 2), Digit::new(3), givens_suffice);
            assert_eq!(reading.board()[Cell::at(0, 2)].origin(), Some(expected));
        }
    }

    #[test]
    fn flipping_several_cells_leaves_blanks_and_doubts_alone() {
        let mut flipped = reading();
        flipped.classify(CellSet::ALL, Origin::Given);
        assert_eq!(flipped.board().givens(), grid("12.4"));
        assert_eq!(flipped.doubtful(), reading().doubtful());
    }

    #[test]
    fn choosing_the_kind_of_one_cell_settles_its_doubt() {
        let mut reading = reading();
        reading.classify(cells(&[3]), Origin::Given);
        assert_eq!(reading.doubtful(), cells(&[1]));
    }

    #[test]
    fn a_suggested_fix_is_marked_doubtful() {
        let mut reading = reading();
        reading.apply(Fix::Remove { cell: Cell::FIRST, digit: Digit::new(1).unwrap() });
        assert_eq!(
            (reading.board().digits(), reading.doubtful()),
            (grid(".2.4"), cells(&[0, 1, 3]))
        );
    }

    #[test]
    fn doubts_are_visited_in_a_circle() {
        let next = |after: Option<usize>| reading().next_doubt(after.and_then(Cell::new));
        assert_eq!([None, Some(1), Some(3)].map(next), [1, 3, 1].map(Cell::new));
    }

    #[test]
    fn only_entries_can_be_mistakes() {
        assert_eq!(reading().mistakes(&grid("9934")), CellSet::EMPTY);
        assert_eq!(reading().marked(&grid("1235"))[Cell::at(0, 3)].origin(), Some(Origin::Wrong));
    }
}
