//! The play screen's state, owned at the root for the life of the page.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_app::{
    platform::{engine::Engine, place::Place, store::BrowserStore},
    selection::Selection,
    settings::{Settings, Switch},
};
use ninefold_engine::{
    Level,
    game::{Board, Game, Progress, Stopwatch},
    grid::{Digit, Grid},
    logic::Assessment,
    save::Session,
};

use crate::{hints::Hints, input::Mode, notices::Notice};

/// A handle to all of it. The modules beside this one add what can be done with it.
///
/// It is a reference, so that the many closures that capture it stay one word long.
pub type Play = &'static State;

pub struct State {
    pub session: RwSignal<Session>,
    /// The session's board, apart from it so that the ticking clock repaints no cell.
    pub board: Memo<Board>,
    pub settings: RwSignal<Settings>,
    pub selection: RwSignal<Selection>,
    pub pen: RwSignal<Pen>,
    pub hints: RwSignal<Hints>,
    pub notices: RwSignal<Vec<Notice>>,
    pub modal: RwSignal<Option<Modal>>,
    /// The rating of the puzzle, once it is known.
    pub assessment: RwSignal<Option<Assessment>>,
    pub paused: RwSignal<bool>,
    /// Another screen is showing.
    pub away: RwSignal<bool>,
    /// For what the player is waiting for.
    pub engine: Engine,
    /// For work done ahead of time, which must not hold up the other.
    pub background: Engine,
    pub stash: StoredValue<Stash, LocalStorage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pen {
    pub mode: Mode,
    /// The digit that a tap writes, in digit-first entry.
    pub held: Option<Digit>,
}

impl Pen {
    pub const PLAIN: Self = Self { mode: Mode::Digit, held: None };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Modal {
    NewGame,
    /// Waiting for a puzzle that was not ready.
    Dealing,
    Solve,
    Menu,
    Puzzle,
    Won,
}

/// State that nothing on the page shows.
#[derive(Default)]
pub struct Stash {
    pub stopwatch: Stopwatch,
    /// The next puzzle at each level.
    pub prepared: [Option<Grid>; Level::ALL.len()],
    pub has_asked_to_persist: bool,
    pub is_failing_to_save: bool,
    pub notice_expiry: Option<Timeout>,
    /// Where the player was when another screen opened.
    pub place: Option<Place>,
    /// The next move in the browser's history is one that the app asked for.
    pub is_going_back: bool,
}

impl State {
    pub fn new(session: Session) -> Play {
        let paused = RwSignal::new(session.is_left_paused(&BrowserStore));
        let session = RwSignal::new(session);
        Box::leak(Box::new(Self {
            session,
            board: Memo::new(move |_| session.read().game.board().clone()),
            settings: RwSignal::new(Settings::load(&BrowserStore)),
            selection: RwSignal::new(Selection::NONE),
            pen: RwSignal::new(Pen::PLAIN),
            hints: RwSignal::default(),
            notices: RwSignal::default(),
            modal: RwSignal::default(),
            assessment: RwSignal::default(),
            paused,
            away: RwSignal::default(),
            engine: Engine::default(),
            background: Engine::default(),
            stash: StoredValue::new_local(Stash::default()),
        }))
    }

    pub fn game<T>(&self, read: impl FnOnce(&Game) -> T) -> T {
        read(&self.session.read().game)
    }

    pub fn givens(&self) -> Grid {
        self.board.read().givens()
    }

    pub fn is_playing(&self) -> bool {
        self.game(Game::progress) == Progress::Playing
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.get().is_on(switch)
    }

    pub fn show(&self, modal: Modal) {
        self.modal.set(Some(modal));
    }

    pub fn close_modal(&self) {
        self.modal.set(None);
    }
}
