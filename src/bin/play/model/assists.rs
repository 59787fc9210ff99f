//! What the app can do for the player after a move, and pick out on the board.

use ninefold_app::{
    components::{Highlights, Scene},
    settings::{NoteStyle, Switch},
};
use ninefold_engine::{
    game::{Command, Game, Mark, Origin, Rules},
    grid::{Cell, CellSet, Digit, DigitSet, Grid, House},
};

use super::{notes, pen::Mode, play::Play};

/// With more cells to go than this, finishing the singles would take the puzzle from the player.
const LAST_CELLS: usize = 9;

impl Play {
    /// While paused the digits are not in the page at all, so that nothing can read them out.
    pub fn scene(&self) -> Scene {
        let selection = self.selection();
        if self.is_paused() {
            return Scene { selection, ..Scene::default() };
        }
        let (marks, is_marking) = (self.marks(), matches!(self.pen().mode, Mode::Mark(_)));
        // A mark sits on a candidate's fixed place, so the notes move to theirs.
        let has_fixed_notes =
            self.settings.notes == NoteStyle::Fixed || is_marking || !marks.is_empty();
        Scene {
            board: notes::shown(self.game().board(), self.settings),
            marks,
            selection,
            highlights: self.highlights(),
            has_fixed_notes,
            is_numbered: self.hint().showing().is_some(),
        }
    }

    fn highlights(&self) -> Highlights {
        let (digits, selected) = (self.game().board().digits(), self.selection().cells.single());
        let digit = self.pen().digit().or_else(|| digits[selected?]);
        let mut highlights = Highlights {
            digit: digit.filter(|_| self.is_on(Switch::EqualDigits)),
            flagged: self.hint().flagged(),
            flag: "pointed out by the hint",
            ..Highlights::default()
        };
        if self.is_on(Switch::Clashes) {
            highlights.clashes = digits.clashes();
        }
        if self.is_on(Switch::Peers) {
            highlights.peers = selected.map(Cell::peers).unwrap_or_default();
        }
        let digit = digit.filter(|_| self.is_on(Switch::Places));
        if digit.is_some() || self.is_on(Switch::Pairs) {
            let filled = self.game().board().with_candidates();
            for cell in Cell::all() {
                let candidates = filled[cell].visible_centre();
                if digit.is_some_and(|digit| candidates.contains(digit)) {
                    highlights.places.insert(cell);
                }
                if self.is_on(Switch::Pairs) && candidates.len() == 2 {
                    highlights.pairs.insert(cell);
                }
            }
        }
        highlights
    }

    /// The cells where this digit is written as a note, or could be.
    pub(super) fn candidates(&self) -> impl Fn((Cell, Digit)) -> bool + use<> {
        let filled = self.game().board().with_candidates();
        move |(cell, digit)| notes::all_notes(filled[cell]).contains(digit)
    }

    /// The marks whose candidates still stand. The others come back with theirs.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = self.game().marks().to_vec();
        if !marks.is_empty() {
            let is_candidate = self.candidates();
            marks.retain(|mark| mark.ends().into_iter().all(&is_candidate));
        }
        marks
    }
}

/// Strikes through every entry that is not the solution's, as part of the last move.
pub(super) fn check_entries(game: &mut Game, solution: &Grid, rules: Rules) -> bool {
    let mut has_erred = false;
    for (cell, right) in solution.digits() {
        if matches!(game.board()[cell].value, Some((digit, Origin::Entered)) if digit != right) {
            has_erred |= game.amend(&Command::Check(cell, right), rules);
        }
    }
    has_erred
}

/// The digits that finish a nearly full grid, if each in turn is all that its cell can hold.
pub(super) fn last_singles(digits: &Grid) -> Option<Command> {
    let (mut grid, mut placements) = (*digits, Vec::new());
    let only_digit =
        |grid: &Grid, cell| Some((cell, (DigitSet::ALL - grid.seen_from(cell)).single()?));
    if (!grid.filled()).len() > LAST_CELLS {
        return None;
    }
    while let Some((cell, digit)) = (!grid.filled()).iter().find_map(|cell| only_digit(&grid, cell))
    {
        grid[cell] = Some(digit);
        placements.push((cell, digit));
    }
    grid.is_solved().then_some(Command::Deduce { placements, eliminations: Vec::new() })
}

/// The cells of every house and digit that the `placed` cells have completed without a clash.
pub(super) fn completed(digits: &Grid, placed: CellSet) -> CellSet {
    if digits.is_solved() {
        return CellSet::ALL;
    }
    let sound = digits.filled() - digits.clashes();
    let groups = House::all().map(House::cells).chain(Digit::all().map(|it| digits.cells_with(it)));
    let is_completed = |group: &CellSet| (*group & sound).len() == 9 && group.intersects(placed);
    groups.filter(is_completed).fold(CellSet::EMPTY, CellSet::union)
}
