use super::{
    Ledger, SaveError, Shelf, Store, StoreError, generic::SavedGame, ledger, library, wide::Record,
};
use crate::{
    daily::Daily,
    game::{Progress, Source, Tally, generic::Game},
};

/// The game that a tab has open, tied to its place in the store.
///
/// Call [`Self::catch_up`] before changing the game and [`Self::save`] after, and no tab will
/// overwrite what another has done.
#[derive(Clone, Debug)]
pub struct Session<const C: usize> {
    pub game: Game<C>,
    id: String,
    /// The save as this tab last read or wrote it.
    seen: Option<String>,
    /// How much of the game's help the puzzle's ledger has been told of.
    booked: Tally,
}

/// What finishing a game earned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Credit {
    Recorded(Record),
    /// Nothing, as the puzzle's solution had been shown, in this game or elsewhere.
    SolutionSeen,
    /// Nothing, as only the first win of a puzzle counts.
    WonBefore,
}

impl<const C: usize> Session<C> {
    pub fn start(game: Game<C>, store: &impl Store, seed: u64) -> Self {
        let id = library::free_id(store, &format!("{seed:016x}"));
        Self { booked: game.total, game, id, seen: None }
    }

    /// `None` if there is no such save. One that cannot be read is left as it is.
    pub fn open(id: &str, store: &impl Store) -> Option<Result<Self, SaveError>> {
        let text = store.get(&Shelf::Games.key(id))?;
        Some(SavedGame::read(&text).map(|saved| Self {
            booked: saved.game.total,
            game: saved.game,
            id: id.to_owned(),
            seen: Some(text),
        }))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name that its record has, or will have.
    pub fn record_id(&self) -> String {
        Daily::of(&self.game).map_or_else(|| self.id.clone(), Daily::id)
    }

    /// The keys of its puzzle's ledger and of its record: all that saving or finishing it reads of
    /// earlier games.
    pub fn past_keys(&self) -> [String; 2] {
        [ledger::key(&self.game.board().puzzle()), Shelf::Records.key(&self.record_id())]
    }

    /// Takes over whatever another tab has saved to this game, and says whether there was anything.
    /// If that cannot be read, it stays in place and this game moves to a new id.
    pub fn catch_up(&mut self, store: &impl Store) -> bool {
        let key = Shelf::Games.key(&self.id);
        if self.seen.as_ref().is_some_and(|seen| store.holds(&key, seen)) {
            return false;
        }
        let Some(text) = store.get(&key) else { return false };
        if let Ok(saved) = SavedGame::read(&text) {
            self.booked = saved.game.total;
            self.game = saved.game;
            self.seen = Some(text);
            true
        } else {
            self.id = library::free_id(store, &self.id);
            self.seen = None;
            false
        }
    }

    /// Whether another tab has taken the game out of the store. Saving would bring it back.
    pub fn is_gone(&self, store: &impl Store) -> bool {
        self.seen.is_some() && !store.contains(&Shelf::Games.key(&self.id))
    }

    /// Saves the game as the one in progress, and adds its help to the puzzle's [`Ledger`].
    pub fn save(&mut self, store: &impl Store, now: u64) -> Result<(), StoreError> {
        let fresh = self.game.total.since(std::mem::replace(&mut self.booked, self.game.total));
        let booked = Ledger::book(store, &self.game, fresh);
        let text = self.seen.insert(SavedGame::write(&self.game, now));
        let saved = store.set(&Shelf::Games.key(&self.id), text);
        saved.and(store.set(library::CURRENT, &self.id)).and(booked)
    }

    /// Saves a game in which only the clock has moved. That never outweighs what another tab does,
    /// nor makes this the game in progress.
    pub fn save_clock(&mut self, store: &impl Store, now: u64) -> Result<(), StoreError> {
        let text = self.seen.insert(SavedGame::write(&self.game, now));
        store.set_weakly(&Shelf::Games.key(&self.id), text)
    }

    pub fn is_left_paused(&self, store: &impl Store) -> bool {
        store.holds(library::PAUSED, &self.id)
    }

    pub fn leave_paused(&self, store: &impl Store, is_paused: bool) -> Result<(), StoreError> {
        if is_paused {
            return store.set(library::PAUSED, &self.id);
        }
        if self.is_left_paused(store) {
            store.remove(library::PAUSED);
        }
        Ok(())
    }

    /// [`Self::conclude`], for a caller that has no use for the credit.
    pub fn record(&self, store: &impl Store, now: u64) -> Result<(), StoreError> {
        self.conclude(store, now, None).1
    }

    /// Notes that the game is finished, and records it if it earns that. There is no credit while
    /// it is still being played. `utc_offset` is how many minutes the local time is ahead of UTC.
    pub fn conclude(
        &self,
        store: &impl Store,
        now: u64,
        utc_offset: Option<i32>,
    ) -> (Option<Credit>, Result<(), StoreError>) {
        if self.game.progress() == Progress::Playing {
            return (None, Ok(()));
        }
        let givens = self.game.board().puzzle();
        let ledger = Ledger::of(store, &givens);
        let mut stored = Ledger::note_finish(store, &givens, now);
        let key = Shelf::Records.key(&self.record_id());
        let credit = match Record::of(&self.game, now) {
            None => Credit::SolutionSeen,
            Some(_) if ledger.solution_seen => Credit::SolutionSeen,
            Some(_) if ledger.finished_at.is_some() || store.contains(&key) => Credit::WonBefore,
            Some(record) => {
                let mut record = record.charged(&ledger);
                for (_, other) in library::all_unfinished(store, &givens) {
                    record.tally.millis =
                        record.tally.millis.saturating_add(other.game.total.millis);
                }
                let text = record.write_dated(utc_offset, self.game.begun_at);
                stored = stored.and(store.set(&key, &text));
                Credit::Recorded(record)
            }
        };
        (Some(credit), stored)
    }

    /// Leaves the game for another. It stays in the store, which this reports, unless it is
    /// finished or the player has put nothing into it.
    pub fn leave(mut self, store: &impl Store) -> bool {
        self.catch_up(store);
        let is_kept = is_worth_keeping(&self.game) && !self.is_gone(store);
        if !is_kept {
            store.remove(&Shelf::Games.key(&self.id));
        }
        is_kept
    }
}

pub(super) fn is_worth_keeping<const C: usize>(game: &Game<C>) -> bool {
    /// A dealt puzzle that was looked at for less than this, and never touched, was passed over.
    const GLANCE_MILLIS: u64 = 10_000;
    let is_untouched =
        game.source != Source::Own && !game.is_begun() && game.tally().millis < GLANCE_MILLIS;
    game.progress() == Progress::Playing && !is_untouched
}
