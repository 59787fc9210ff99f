//! Notes as the player sees them, over the two kinds that a square stores.
//!
//! Hints take centre notes for all that a cell can hold. People who write notes in fixed places
//! mostly jot a few, so those are stored as corner notes, unless the cell has its candidates filled.

use ninefold_app::settings::{NoteStyle, Settings, Switch};
use ninefold_engine::{
    game::{Board, Command, NoteKind, Square},
    grid::{Cell, CellSet, Digit, DigitSet, Grid},
};

/// The board with its automatic candidates. They are stored only in a cell where one is struck out.
pub fn shown(board: &Board, settings: Settings) -> Board {
    if settings.is_on(Switch::AutoCandidates) { board.with_candidates() } else { board.clone() }
}

pub fn all_notes(square: Square) -> DigitSet {
    square.visible_corner() | square.visible_centre()
}

/// With both kinds of note as centre notes, in the cells that pass the test.
fn merged(mut board: Board, test: fn(Square) -> bool) -> Board {
    for cell in board.cells_where(test) {
        let square = &mut board[cell];
        square.centre |= std::mem::take(&mut square.corner);
    }
    board
}

/// Adds the note to all the cells or, if all show it, takes it away.
pub fn toggle(
    board: &Board,
    settings: Settings,
    (cells, digit): (CellSet, Digit),
    kind: Option<NoteKind>,
) -> Vec<Command> {
    let (shown, cells) = (shown(board, settings), cells - board.digits().filled());
    let having = |notes: fn(Square) -> DigitSet, unless: NoteKind| {
        let is_meant = settings.notes == NoteStyle::Fixed || kind != Some(unless);
        cells.filter(|cell| is_meant && notes(shown[cell]).contains(digit))
    };
    let in_corner = having(Square::visible_corner, NoteKind::Centre);
    let in_centre = having(Square::visible_centre, NoteKind::Corner);
    let stored = board.cells_where(|square| !square.visible_centre().is_empty());
    let note = |cells, kind| Command::Note(cells, kind, digit);

    let lacking = cells - in_corner - in_centre;
    if lacking.is_empty() {
        let eliminations = (in_centre - stored).iter().map(|cell| (cell, digit)).collect();
        return vec![
            note(in_corner, NoteKind::Corner),
            note(in_centre & stored, NoteKind::Centre),
            Command::Deduce { placements: Vec::new(), eliminations },
        ];
    }
    let central = match kind {
        Some(NoteKind::Corner) => CellSet::EMPTY,
        // One stored centre note would stand in for all of a cell's automatic ones.
        Some(NoteKind::Centre) if !settings.is_on(Switch::AutoCandidates) => lacking,
        _ => lacking & stored,
    };
    vec![note(central, NoteKind::Centre), note(lacking - central, NoteKind::Corner)]
}

/// The board that a hint reasons from. Jotted notes count as candidates where they evidently are:
/// every empty cell has notes, and none of them leaves out its digit of the `solution`.
pub fn for_hint(board: &Board, settings: Settings, solution: Option<&Grid>) -> Board {
    let shown = shown(board, settings);
    if settings.notes == NoteStyle::CornerAndCentre {
        return shown;
    }
    let is_covered = |(cell, right): (Cell, Digit)| {
        shown[cell].digit().is_some() || all_notes(shown[cell]).contains(right)
    };
    if solution.is_some_and(|solution| solution.digits().all(is_covered)) {
        merged(shown, |_| true)
    } else {
        merged(shown, |square| !square.visible_centre().is_empty())
    }
}

/// Stores what a hint took for the candidates of these cells, so that it strikes out from those.
pub fn adopt(board: &Board, for_hint: &Board, cells: CellSet) -> Vec<Command> {
    let adopt = |digit| {
        let is_adopted = |cell: Cell| {
            (for_hint[cell].visible_centre() - board[cell].visible_centre()).contains(digit)
                && board[cell].visible_corner().contains(digit)
                && for_hint[cell].visible_centre().is_subset(all_notes(board[cell]))
        };
        Command::Note(cells.filter(is_adopted), NoteKind::Centre, digit)
    };
    Digit::all().map(adopt).collect()
}
