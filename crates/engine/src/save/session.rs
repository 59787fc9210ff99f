use super::{Record, SaveError, SavedGame, Shelf, Store, StoreError, library};
use crate::game::{Game, Progress, Source};

/// The game that a tab has open, tied to its place in the store.
///
/// Call [`Self::catch_up`] before changing the game and [`Self::save`] after, and no tab will
/// overwrite what another has done.
#[derive(Clone, Debug)]
pub struct Session {
    pub game: Game,
    id: String,
    /// The save as this tab last read or wrote it.
    seen: Option<String>,
}

impl Session {
    /// A dealt puzzle that was looked at for less than this, and never touched, is not worth keeping.
    const GLANCE_MILLIS: u64 = 10_000;

    pub fn start(game: Game, store: &impl Store, seed: u64) -> Self {
        Self { game, id: library::free_id(store, &format!("{seed:016x}")), seen: None }
    }

    /// `None` if there is no such save. One that cannot be read is left as it is.
    pub fn open(id: &str, store: &impl Store) -> Option<Result<Self, SaveError>> {
        let text = store.get(&Shelf::Games.key(id))?;
        Some(SavedGame::read(&text).map(|saved| Self {
            game: saved.game,
            id: id.to_owned(),
            seen: Some(text),
        }))
    }

    pub fn id(&self) -> &str {
        &self.id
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
            self.game = saved.game;
            self.seen = Some(text);
            true
        } else {
            self.id = library::free_id(store, &self.id);
            self.seen = None;
            false
        }
    }

    /// Saves the game as the one in progress.
    pub fn save(&mut self, store: &impl Store, now: u64) -> Result<(), StoreError> {
        let text = self.seen.insert(SavedGame::write(&self.game, now));
        let saved = store.set(&Shelf::Games.key(&self.id), text);
        saved.and(store.set(library::CURRENT, &self.id))
    }

    pub fn is_left_paused(&self, store: &impl Store) -> bool {
        store.holds(library::PAUSED, &self.id)
    }

    pub fn leave_paused(&self, store: &impl Store, is_paused: bool) -> Result<(), StoreError> {
        if is_paused {
            return store.set(library::PAUSED, &self.id);
        }
        store.remove(library::PAUSED);
        Ok(())
    }

    /// Records the game if it earns that. Only its first win counts.
    pub fn record(&self, store: &impl Store, now: u64) -> Result<(), StoreError> {
        let key = match self.game.source {
            Source::Daily(day) => Shelf::Records.key(&format!("daily-{}", day.0)),
            Source::Dealt | Source::Own => Shelf::Records.key(&self.id),
        };
        match Record::of(&self.game, now) {
            Some(record) if store.get(&key).is_none() => store.set(&key, &record.write()),
            _ => Ok(()),
        }
    }

    /// Leaves the game for another. It stays in the store, which this reports, unless it is
    /// finished or the player has put nothing into it.
    pub fn leave(mut self, store: &impl Store) -> bool {
        self.catch_up(store);
        let game = &self.game;
        let is_untouched = game.source != Source::Own
            && !game.is_begun()
            && game.tally().millis < Self::GLANCE_MILLIS;
        let is_kept = game.progress() == Progress::Playing && !is_untouched;
        if !is_kept {
            store.remove(&Shelf::Games.key(&self.id));
        }
        is_kept
    }
}
