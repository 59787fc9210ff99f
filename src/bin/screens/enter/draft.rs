//! The puzzle being entered, and what typing does to it.

use ninefold_app::{keys::Key, selection::Selection};
use ninefold_engine::{
    grid::{Cell, CellSet, Digit, Grid},
    save::Store,
};
use serde::{Deserialize, Serialize};

const STORE_KEY: &str = "ninefold.draft";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub grid: Grid,
    /// What the text field holds, where that is the player's own text and not just the grid.
    pub text: Option<String>,
}

impl Draft {
    pub const fn of(grid: Grid) -> Self {
        Self { grid, text: None }
    }

    pub fn field(&self) -> String {
        match &self.text {
            Some(text) => text.clone(),
            None if self.grid == Grid::EMPTY => String::new(),
            None => self.grid.to_line('0'),
        }
    }

    pub fn load(store: &impl Store) -> Self {
        store.get(STORE_KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    pub fn save(&self, store: &impl Store) {
        if *self == Self::default() {
            store.remove(STORE_KEY);
        } else if let Ok(json) = serde_json::to_string(self) {
            // The game reports a full store, and the browser asks before the page is closed.
            let _ = store.set(STORE_KEY, &json);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Writes a digit or a blank, and moves on.
    Write(Option<Digit>),
    /// Clears the cell or, if it is empty, the one before.
    Back,
    Clear,
}

impl Stroke {
    pub const fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::Digit { digit, control: false, .. } => Self::Write(Some(digit)),
            // The numpad's dot is a comma on many layouts.
            Key::Zero | Key::Character { symbol: '.' | ',' | ' ', control: false, .. } => {
                Self::Write(None)
            }
            Key::Backspace => Self::Back,
            Key::Delete => Self::Clear,
            _ => return None,
        })
    }

    /// After the last cell nothing is selected, so that one key too many overwrites nothing.
    pub fn apply(self, mut grid: Grid, selection: Selection) -> (Grid, Selection) {
        let Selection { cells, cursor } = selection;
        let is_past_the_end = cells.is_empty();
        let (cell, value, next) = match self {
            Self::Write(_) if is_past_the_end => return (grid, selection),
            Self::Write(value) => (cursor, value, after(cursor)),
            Self::Back if grid[cursor].is_none() && !is_past_the_end => {
                let before = Cell::new(cursor.index().saturating_sub(1)).unwrap_or(cursor);
                (before, None, Selection::only(before))
            }
            Self::Back | Self::Clear => (cursor, None, Selection::only(cursor)),
        };
        grid[cell] = value;
        (grid, next)
    }
}

/// Where typing goes on in a grid that was begun earlier.
pub fn resumed(grid: &Grid) -> Selection {
    let next = grid.digits().last().map(|(last, _)| after(last));
    next.filter(|next| !next.cells.is_empty()).unwrap_or(Selection::only(Cell::FIRST))
}

fn after(cell: Cell) -> Selection {
    let past_the_end = Selection { cells: CellSet::EMPTY, cursor: cell };
    Cell::new(cell.index() + 1).map_or(past_the_end, Selection::only)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `<` is Backspace.
    fn typed(keys: &str) -> String {
        let start = (Grid::EMPTY, Selection::only(Cell::FIRST));
        let (grid, _) = keys.chars().fold(start, |(grid, selection), key| {
            let stroke =
                if key == '<' { Stroke::Back } else { Stroke::Write(Digit::from_char(key)) };
            stroke.apply(grid, selection)
        });
        grid.to_string().trim_end_matches('.').to_owned()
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
}
