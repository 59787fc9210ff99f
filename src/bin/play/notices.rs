//! Short messages under the board, some with something to do about them.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_app::{platform::engine::EngineError, screen::Screen};
use ninefold_engine::{game::Command, save::SaveError};

use crate::{
    glue,
    state::{Play, State},
};

const PASSING_MILLIS: u32 = 8000;

#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Say(&'static str),
    /// The game with this id was put aside for another.
    Kept(String),
    AlreadyFilled,
    Solved,
    SeveralSolutions,
    EngineDied,
    ScreenMissing,
    NotSaving,
    Unreadable(SaveError),
    Update,
}

impl Notice {
    pub fn text(&self) -> String {
        String::from(match self {
            Self::Say(text) => text,
            Self::Kept(_) => "Your last game is kept.",
            Self::AlreadyFilled => "Every empty cell has notes already.",
            Self::Solved => "The solution was shown, so this game earns no record.",
            Self::SeveralSolutions => "This puzzle has more than one solution. Any of them wins.",
            Self::EngineDied => return EngineError::Died.to_string(),
            Self::ScreenMissing => {
                "That screen could not be loaded. Check your connection and try again."
            }
            Self::NotSaving => {
                "This browser's storage is full or blocked. You can play on, but nothing is being saved."
            }
            Self::Unreadable(cause) => {
                return format!("A saved game could not be opened: {cause}. It has been kept.");
            }
            Self::Update => "A new version is ready. Your game carries over.",
        })
    }

    /// The label of the notice's button; [`State::act_on`] says what it does.
    pub const fn action(&self) -> Option<&'static str> {
        match self {
            Self::Kept(_) => Some("Go back to it"),
            Self::AlreadyFilled => Some("Remove all notes"),
            Self::Solved => Some("Walk through it"),
            Self::NotSaving => Some("Back up"),
            Self::Update => Some("Update"),
            _ => None,
        }
    }

    pub const fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::EngineDied | Self::ScreenMissing | Self::NotSaving | Self::Unreadable(_)
        )
    }

    /// Whether it stops being true when the player turns to another game.
    pub const fn is_about_the_game(&self) -> bool {
        !matches!(self, Self::NotSaving | Self::Unreadable(_) | Self::Update)
    }

    /// Whether it goes with the next move.
    const fn is_passing(&self) -> bool {
        self.is_about_the_game() && !matches!(self, Self::SeveralSolutions)
    }
}

impl State {
    pub fn notify(&self, notice: Notice) {
        let notices = self.notices;
        // Only remarks that the menu or a second try would repeat go away by themselves.
        let expiry = matches!(notice, Notice::Say(_) | Notice::Kept(_)).then(|| {
            let notice = notice.clone();
            Timeout::new(PASSING_MILLIS, move || notices.write().retain(|shown| *shown != notice))
        });
        if notice.is_passing() {
            self.dismiss_passing_notices();
            self.stash.write_value().notice_expiry = expiry;
        }
        self.dismiss(&notice);
        notices.write().push(notice);
    }

    pub fn dismiss(&self, notice: &Notice) {
        self.notices.write().retain(|shown| shown != notice);
    }

    pub fn dismiss_passing_notices(&self) {
        if self.notices.read().iter().any(Notice::is_passing) {
            self.notices.write().retain(|shown| !shown.is_passing());
        }
    }

    pub fn act_on(self: Play, notice: &Notice) {
        match notice {
            Notice::Kept(id) => self.resume(id),
            Notice::AlreadyFilled => _ = self.apply(&Command::ClearNotes),
            Notice::Solved => self.walk_through(),
            Notice::NotSaving => self.open(Screen::Settings, None),
            Notice::Update => {
                self.sync();
                glue::apply_update();
            }
            _ => {}
        }
    }
}
