//! The game on the table: its save, its clock, and what other tabs do to it.

use ninefold_engine::{
    game::{Progress, Stopwatch, wide::Game},
    save::{Credit, Store, wide::Session},
};

use super::event::World;

#[derive(Clone, Debug)]
pub(super) struct Table {
    session: Session,
    stopwatch: Stopwatch,
    is_paused: bool,
}

/// What other tabs have done to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    None,
    Moved,
    Finished,
    Gone,
}

impl Table {
    pub fn new(session: Session, store: &impl Store) -> Self {
        Self { is_paused: session.is_left_paused(store), session, stopwatch: Stopwatch::default() }
    }

    pub const fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn id(&self) -> &str {
        self.session.id()
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_playing(&self) -> bool {
        self.game().progress() == Progress::Playing
    }

    /// Whether the clock on show is behind.
    pub fn is_due(&self, clock: u64) -> bool {
        self.game().tally().millis % 1000 + self.stopwatch.peek(clock) >= 1000
    }

    /// Takes over what other tabs have saved. If they have saved nothing, adds the time since the
    /// last event; if they have, they counted it.
    pub fn catch_up(&mut self, world: &World<impl Store>) -> News {
        let (shown, was_playing) = (self.game().board().clone(), self.is_playing());
        let lap = self.stopwatch.lap(world.clock, false);
        if self.session.catch_up(world.store) {
            return match *self.game().board() {
                _ if was_playing && !self.is_playing() => News::Finished,
                ref board if *board != shown => News::Moved,
                _ => News::None,
            };
        }
        if self.session.is_gone(world.store) {
            return News::Gone;
        }
        let second = self.game().tally().millis / 1000;
        self.session.game.add_time(lap);
        if self.game().tally().millis / 1000 != second {
            self.save_clock(world);
        }
        News::None
    }

    /// Starts the clock again after [`Self::catch_up`], if the player can see a game to play.
    pub fn run_clock(&mut self, clock: u64, is_in_sight: bool) {
        self.stopwatch.lap(clock, is_in_sight && !self.is_paused && self.is_playing());
    }

    pub fn save_clock(&mut self, world: &World<impl Store>) {
        let _ = self.session.save_clock(world.store, world.now);
    }

    /// The one way in which the player changes the game. Returns what it earned, if this ends it.
    pub fn change(
        &mut self,
        world: &World<impl Store>,
        change: &mut dyn FnMut(&mut Game),
    ) -> Option<Credit> {
        let was_playing = self.is_playing();
        change(&mut self.session.game);
        let _ = self.session.save(world.store, world.now);
        was_playing
            .then(|| self.session.conclude(world.store, world.now, Some(world.utc_offset)).0)?
    }

    /// For what is found out about the game, which is no reason to outdo another tab.
    pub fn annotate(&mut self, world: &World<impl Store>, change: impl FnOnce(&mut Game)) {
        change(&mut self.session.game);
        self.save_clock(world);
    }

    pub fn set_paused(&mut self, world: &World<impl Store>, is_paused: bool) {
        let is_paused = is_paused && self.is_playing();
        let _ = self.session.leave_paused(world.store, is_paused);
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.save_clock(world);
        }
    }

    /// Returns the game's id if it stays in the store.
    pub fn leave(self, store: &impl Store) -> Option<String> {
        let id = self.id().to_owned();
        self.session.leave(store).then_some(id)
    }
}
