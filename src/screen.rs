//! What passes between the `play` module and the `screens` module, which loads on demand.

use ninefold_engine::{
    game::{Board, Tally},
    grid::Grid,
};
use serde::{Deserialize, Serialize};

/// An event on the window: the browser's Back button was pressed.
pub const BACK_EVENT: &str = "ninefold-back";

/// A screen to open. A dropped or pasted file travels beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Screen {
    /// Type in a puzzle, starting from this text if there is any.
    Enter(Option<String>),
    /// Read an address fragment other than a plain `p=` puzzle.
    Link(String),
    Scan,
    Share(Box<Board>, Tally),
    Print(Grid),
    /// The list of lessons, or the one with this name.
    Lessons(Option<String>),
    Walkthrough(Grid),
    Games,
    Statistics,
    Settings,
    Help,
}

/// How a screen was left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exit {
    Back,
    /// Start a game from this position. The one in progress is kept.
    Play {
        board: Box<Board>,
        tally: Tally,
        with_hint: bool,
    },
    /// Go on with the saved game that has this id.
    Resume(String),
}

impl Exit {
    pub fn play(board: Board) -> Self {
        Self::Play { board: Box::new(board), tally: Tally::default(), with_hint: false }
    }
}
