//! The one way in which the game changes: catch up with other tabs, change, save.

use leptos::prelude::*;
use ninefold_app::{
    platform::{store::BrowserStore, wall_clock},
    settings::Switch,
};
use ninefold_engine::game::{Command, Game, Progress, Rules};

use crate::{
    notices::Notice,
    state::{Modal, State},
};

impl State {
    pub fn apply(&self, command: &Command) -> bool {
        let rules = Rules { tidy_notes: self.is_on(Switch::TidyNotes) };
        let mut changed = false;
        self.change(&mut |game| changed = game.apply(command, rules));
        changed
    }

    pub fn change(&self, change: &mut dyn FnMut(&mut Game)) {
        let mut session = self.session.write();
        let shown = session.game.board().clone();
        let was_elsewhere = session.catch_up(&BrowserStore);
        let was_playing = session.game.progress() == Progress::Playing;

        // Another tab that saved has counted this time already.
        let lap =
            self.stash.write_value().stopwatch.lap(monotonic_clock(), self.is_clock_running());
        session.game.add_time(if was_elsewhere { 0 } else { lap });
        change(&mut session.game);

        let now = wall_clock();
        let has_finished = was_playing && session.game.progress() != Progress::Playing;
        let has_moved = *session.game.board() != shown;
        // A failure here shows below, as something left unsaved.
        let _ = session.save(&BrowserStore, now);
        if has_finished {
            let _ = session.record(&BrowserStore, now);
        }
        let progress = session.game.progress();
        drop(session);

        self.report_storage();
        if has_moved {
            self.dismiss_hint();
            self.dismiss_passing_notices();
            self.ask_to_persist();
        }
        match progress {
            Progress::Won if has_finished => self.show(Modal::Won),
            Progress::Solved if has_finished => self.notify(Notice::Solved),
            _ => {}
        }
    }

    /// Banks the time played so far, and starts or stops the clock as the page now stands.
    pub fn sync(&self) {
        self.change(&mut |_| {});
    }

    /// Banks the time whenever the clock on show would change.
    pub fn tick(&self) {
        let millis = self.game(Game::tally).millis;
        let lap = self.stash.read_value().stopwatch.peek(monotonic_clock());
        if millis % 1000 + lap >= 1000 && self.is_playing() {
            self.sync();
        }
    }

    /// Shows what another tab has done, without writing anything back.
    pub fn follow_other_tab(&self) {
        let shown = self.board.get();
        if self.session.write().catch_up(&BrowserStore) {
            self.stash.write_value().stopwatch.lap(monotonic_clock(), self.is_clock_running());
            if self.board.get() != shown {
                self.dismiss_hint();
            }
        }
    }

    pub fn set_paused(&self, paused: bool) {
        self.paused.set(paused && self.is_playing());
        let _ = self.session.read().leave_paused(&BrowserStore, self.paused.get());
        self.sync();
    }

    fn is_clock_running(&self) -> bool {
        !(self.paused.get() || self.away.get() || document().hidden())
    }

    /// Says so once when saving starts to fail, and takes it back when saving works again.
    fn report_storage(&self) {
        let is_failing = BrowserStore.has_unsaved();
        let was_failing =
            std::mem::replace(&mut self.stash.write_value().is_failing_to_save, is_failing);
        match (was_failing, is_failing) {
            (false, true) => self.notify(Notice::NotSaving),
            (true, false) => self.dismiss(&Notice::NotSaving),
            _ => {}
        }
    }

    /// Waits for a first move, because Firefox puts the question to the player.
    fn ask_to_persist(&self) {
        if !std::mem::replace(&mut self.stash.write_value().has_asked_to_persist, true) {
            crate::glue::persist_storage();
        }
    }
}

fn monotonic_clock() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}
