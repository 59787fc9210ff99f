//! Typing givens into a grid: in Enter a puzzle, over a scan, and in the embed.

use std::collections::VecDeque;

use ninefold_engine::grid::{
    generic::{Cell, CellSet, Grid, NINE},
    wide::Digit,
};
use serde::{Deserialize, Serialize};

use crate::{keys::Key, selection::Selection};

const UNDO_STEPS: usize = 200;

/// A grid, and whatever its owner keeps beside it that Undo should bring back too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>, Grid<C>: Deserialize<'de>"))]
pub struct Sheet<M, const C: usize = NINE> {
    pub grid: Grid<C>,
    pub margin: M,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(deserialize = "Sheet<M, C>: Deserialize<'de>"))]
pub struct Editor<M, const C: usize = NINE> {
    sheet: Sheet<M, C>,
    selection: Selection<C>,
    earlier: VecDeque<(Sheet<M, C>, Selection<C>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Writes a digit or a blank, and moves on.
    Type(Option<Digit>),
    /// Writes a digit or a blank in the selected cell, and stays.
    Set(Option<Digit>),
    /// Clears the cell or, if it is empty, the one before.
    Back,
    /// Makes room for a cell that was missed, by moving the rest on.
    Insert,
    /// Takes out a cell too many, by moving the rest back.
    Remove,
    Undo,
}

impl Stroke {
    pub const fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::Digit { digit, control: false, .. } => Self::Type(Some(digit)),
            // The numpad's dot is a comma on many layouts.
            Key::Zero | Key::Character { symbol: '.' | ',' | ' ', control: false, .. } => {
                Self::Type(None)
            }
            Key::Character { symbol: '+', control: false, .. } => Self::Insert,
            Key::Character { symbol: '-', control: false, .. } => Self::Remove,
            Key::Character { symbol: 'z', control: true, shift: false } => Self::Undo,
            Key::Backspace => Self::Back,
            Key::Delete => Self::Set(None),
            _ => return None,
        })
    }

    /// For correcting single cells, where nothing else may move.
    pub const fn in_place(self) -> Option<Self> {
        match self {
            Self::Type(value) | Self::Set(value) => Some(Self::Set(value)),
            Self::Back => Some(Self::Set(None)),
            Self::Undo => Some(self),
            Self::Insert | Self::Remove => None,
        }
    }
}

impl<M: Clone + PartialEq, const C: usize> Editor<M, C> {
    pub const fn new(sheet: Sheet<M, C>, selection: Selection<C>) -> Self {
        Self { sheet, selection, earlier: VecDeque::new() }
    }

    pub const fn sheet(&self) -> &Sheet<M, C> {
        &self.sheet
    }

    pub const fn selection(&self) -> Selection<C> {
        self.selection
    }

    /// This sheet, then those that Undo leads to.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet<M, C>> {
        [&self.sheet].into_iter().chain(self.earlier.iter().rev().map(|(sheet, _)| sheet))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub const fn select(&mut self, selection: Selection<C>) {
        self.selection = selection;
    }

    /// Makes a change that one Undo takes back.
    pub fn edit(&mut self, change: impl FnOnce(&mut Sheet<M, C>)) {
        let mut next = self.sheet.clone();
        change(&mut next);
        if next != self.sheet {
            self.checkpoint();
            self.sheet = next;
        }
    }

    /// Begins a change that one Undo takes back, for [`Self::amend`] to make.
    pub fn checkpoint(&mut self) {
        if self.earlier.len() >= UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back((self.sheet.clone(), self.selection));
    }

    /// Adds to the last change, so that both are undone together.
    pub fn amend(&mut self, change: impl FnOnce(&mut Sheet<M, C>)) {
        change(&mut self.sheet);
    }

    /// Puts another sheet in this one's place, to be typed over from the start.
    pub fn paste(&mut self, sheet: Sheet<M, C>) {
        self.edit(|old| *old = sheet);
        self.selection = Selection::only(Cell::FIRST);
    }

    /// The same editor, Undo and all, with every sheet changed.
    pub fn map<N, const TO: usize>(
        self,
        change: impl Fn(Sheet<M, C>) -> Sheet<N, TO>,
    ) -> Editor<N, TO> {
        let earlier = self.earlier.into_iter().map(|(sheet, at)| (change(sheet), at.resized()));
        let (earlier, selection) = (earlier.collect(), self.selection.resized());
        Editor { sheet: change(self.sheet), selection, earlier }
    }

    /// On a grid of this size. `annotate` brings the margin up to date: it gets the cell, and the
    /// grid as it was.
    pub fn press(
        &mut self,
        stroke: Stroke,
        size: usize,
        annotate: impl FnOnce(&mut Sheet<M, C>, Cell<C>, &Grid<C>),
    ) {
        let (before, Selection { cells, cursor }) = (self.sheet.grid, self.selection);
        let at = |index| Cell::on_board(index, size);
        // After the last cell nothing is selected, so that one key too many overwrites nothing.
        let is_past_the_end = cells.is_empty() && cursor != Cell::FIRST;
        let (cell, next) = match stroke {
            Stroke::Undo => return self.undo(),
            Stroke::Type(_) | Stroke::Insert | Stroke::Remove if is_past_the_end => return,
            Stroke::Set(_) if cells.is_empty() => return,
            Stroke::Type(_) => (cursor, after(cursor, size)),
            Stroke::Back if before[cursor].is_none() && !is_past_the_end => {
                let previous = at(cursor.index_on_board(size).saturating_sub(1));
                (previous, Selection::only(previous))
            }
            _ => (cursor, Selection::only(cursor)),
        };
        let onwards = (cell.index_on_board(size)..size * size).map(at);
        let mut rest: Vec<_> = onwards.clone().map(|cell| before[cell]).collect();
        if rest.is_empty() {
            return;
        }
        rest[0] = match stroke {
            Stroke::Type(value) | Stroke::Set(value) => value.and_then(Digit::resized),
            Stroke::Insert => {
                rest.rotate_right(1);
                None
            }
            _ => None,
        };
        if stroke == Stroke::Remove {
            rest.rotate_left(1);
        }
        self.edit(|sheet| {
            onwards.zip(rest).for_each(|(cell, value)| sheet.grid[cell] = value);
            annotate(sheet, cell, &before);
        });
        self.selection = next;
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop_back() {
            (self.sheet, self.selection) = earlier;
        }
    }
}

/// The selection that follows a cell in reading order.
pub fn after<const C: usize>(cell: Cell<C>, size: usize) -> Selection<C> {
    match cell.index_on_board(size) + 1 {
        next if next < size * size => Selection::only(Cell::on_board(next, size)),
        _ => Selection { cells: CellSet::EMPTY, cursor: cell },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `<` is Backspace, `u` is Undo and `^` goes to the second cell.
    fn typed(keys: &str) -> String {
        let mut editor = Editor::<()>::default();
        for key in keys.chars() {
            let stroke = match key {
                '<' => Stroke::Back,
                '+' => Stroke::Insert,
                '-' => Stroke::Remove,
                'u' => Stroke::Undo,
                '^' => {
                    editor.select(Selection::only(Cell::at(0, 1)));
                    continue;
                }
                _ => Stroke::Type(Digit::from_char(key)),
            };
            editor.press(stroke, 9, |_, _, _| {});
        }
        editor.sheet().grid.to_string().trim_end_matches('.').to_owned()
    }

    #[test]
    fn typing_advances_and_backspace_retreats() {
        assert_eq!(typed("5.3"), "5.3");
        assert_eq!(typed("5.3<<7"), "57");
        assert_eq!(typed("<<1"), "1");
    }

    #[test]
    fn a_key_past_the_end_overwrites_nothing() {
        let blanks = ".".repeat(80);
        assert_eq!(typed(&format!("{blanks}12")), format!("{blanks}1"));
        assert_eq!(typed(&format!("{blanks}1<2")), format!("{blanks}2"));
    }

    #[test]
    fn a_missed_or_extra_cell_moves_the_rest() {
        assert_eq!(typed("123^+"), "1.23");
        assert_eq!(typed("123^-"), "13");
    }

    #[test]
    fn undo_takes_back_a_change_with_its_cursor_and_skips_what_changed_nothing() {
        assert_eq!(typed("12..u7"), "17");
        assert_eq!(typed("1uuu2"), "2");
    }

    #[test]
    fn a_paste_and_what_amends_it_are_undone_together() {
        let first: Sheet<_> = Sheet { grid: Grid::EMPTY, margin: 1 };
        let mut editor = Editor::new(first.clone(), Selection::NONE);
        editor.paste(Sheet { grid: Grid::EMPTY, margin: 2 });
        editor.amend(|sheet| sheet.margin = 3);
        editor.press(Stroke::Undo, 9, |_, _, _| {});
        assert_eq!((editor.sheet(), editor.can_undo()), (&first, false));
    }
}
