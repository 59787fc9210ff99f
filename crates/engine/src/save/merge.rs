//! Taking in games and records from another store or a backup, so that each has one true copy.

use super::{
    Ledger, Shelf, Store, StoreError, library,
    wide::{Record, SavedGame},
};
use crate::game::{Progress, Tally, wide::Game};

/// How an arriving game stands to one that is here, of the same puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kinship {
    /// The one here has made all of its moves.
    Behind,
    /// It has made all the moves of the one here, and more.
    Ahead,
    Apart,
}

impl Kinship {
    pub fn of(arriving: &Game, here: &Game) -> Self {
        if arriving.history.leads_to(&here.history) {
            Self::Behind
        } else if here.history.leads_to(&arriving.history) && here.progress() == Progress::Playing {
            Self::Ahead
        } else {
            Self::Apart
        }
    }
}

/// Copies all that `old` holds into `new`, which may have taken in some of it before.
pub fn migrate(old: &impl Store, new: &impl Store) -> Result<(), StoreError> {
    let mut outcome = Ok(());
    for (id, text) in Shelf::Games.items(old) {
        outcome = outcome.and(migrate_game(new, &id, &text));
    }
    let (games, records) = (Shelf::Games.key(""), Shelf::Records.key(""));
    for (key, text) in old.items_under("") {
        outcome = outcome.and(match key.strip_prefix(&records) {
            Some(id) => add_record(new, id, &text).map(drop),
            None if key.starts_with(&games) => Ok(()),
            None => new.set(&key, &text),
        });
    }
    outcome
}

fn migrate_game(store: &impl Store, id: &str, text: &str) -> Result<(), StoreError> {
    let (arriving, stored) = (SavedGame::read(text).ok(), store.get(&Shelf::Games.key(id)));
    let kinship = match (&arriving, stored.as_deref().map(SavedGame::read)) {
        _ if stored.as_deref() == Some(text) => Kinship::Behind,
        (Some(arriving), _) if is_finished_since(store, arriving) => Kinship::Behind,
        (Some(arriving), Some(Ok(here))) => Kinship::of(&arriving.game, &here.game),
        _ => Kinship::Apart,
    };
    let game = arriving.as_ref().map(|saved| &saved.game);
    match kinship {
        Kinship::Behind => Ok(()),
        Kinship::Ahead => put_game(store, id, text, game),
        Kinship::Apart => put_game(store, &library::free_id(store, id), text, game),
    }
}

/// Whether its puzzle was finished here after this save was made. Ask before adding the records
/// that arrive with it, which may be of an earlier game.
pub(super) fn is_finished_since(store: &impl Store, saved: &SavedGame) -> bool {
    Ledger::of(store, &saved.game.board().puzzle()).finished_at >= Some(saved.saved_at)
}

/// `game` is what the text holds, if it can be read.
pub(super) fn put_game(
    store: &impl Store,
    id: &str,
    text: &str,
    game: Option<&Game>,
) -> Result<(), StoreError> {
    let booked = game.map_or(Ok(()), |game| Ledger::book(store, game, Tally::default()));
    store.set(&Shelf::Games.key(id), text).and(booked)
}

/// Says whether a readable record was added. One is replaced only by a timelier win of the same
/// daily puzzle, so that no streak is lost.
pub(super) fn add_record(store: &impl Store, id: &str, text: &str) -> Result<bool, StoreError> {
    let key = Shelf::Records.key(id);
    if store.get(&key).is_some_and(|here| !super::dailies::is_timelier(id, text, &here)) {
        return Ok(false);
    }
    let stored = store.set(&key, text);
    let Ok(record) = Record::read(text) else { return stored.map(|()| false) };
    stored.and(Ledger::note_finish(store, &record.givens, record.won_at)).map(|()| true)
}
