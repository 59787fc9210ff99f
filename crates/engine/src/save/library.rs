//! Looking through everything that is stored.

use std::cmp::Reverse;

use super::{Record, SaveError, SavedGame, Shelf, Store, Win};
use crate::{game::Progress, grid::Grid};

pub(super) const CURRENT: &str = "ninefold.current";
/// Holds the id of the game that was left paused.
pub(super) const PAUSED: &str = "ninefold.paused";

/// The id of the game that was played last.
pub fn current(store: &impl Store) -> Option<String> {
    store.get(CURRENT)
}

/// Every saved game by id, the latest first and unreadable ones last.
pub fn games(store: &impl Store) -> Vec<(String, Result<SavedGame, SaveError>)> {
    let mut games: Vec<_> =
        Shelf::Games.items(store).map(|(id, text)| (id, SavedGame::read(&text))).collect();
    games.sort_by_key(|(_, saved)| Reverse(saved.as_ref().ok().map(|saved| saved.saved_at)));
    games
}

/// The id of the unfinished game of this puzzle that was played last.
pub fn unfinished(store: &impl Store, givens: &Grid) -> Option<String> {
    Some(all_unfinished(store, givens).into_iter().max_by_key(|(_, saved)| saved.saved_at)?.0)
}

/// Every unfinished game of this puzzle by id, in no order.
pub fn all_unfinished(store: &impl Store, givens: &Grid) -> Vec<(String, SavedGame)> {
    let line = givens.to_string();
    // Searching the text first spares replaying every other game.
    let games = Shelf::Games.items(store).filter(|(_, text)| text.contains(&line));
    let games = games.filter_map(|(id, text)| Some((id, SavedGame::read(&text).ok()?)));
    games.filter(|(_, saved)| saved.game.progress() == Progress::Playing).collect()
}

/// Every readable record with its id, the latest first.
pub fn wins(store: &impl Store) -> Vec<Win> {
    let mut wins: Vec<_> =
        Shelf::Records.items(store).filter_map(|(id, text)| Win::read(id, &text).ok()).collect();
    // This sorts the keys, and then moves each of the far larger wins once.
    wins.sort_by_cached_key(|win| Reverse(win.record.won_at));
    wins
}

/// The records of [`wins`].
pub fn records(store: &impl Store) -> Vec<Record> {
    wins(store).into_iter().map(|win| win.record).collect()
}

/// The id itself, or with a suffix if it is taken.
pub(super) fn free_id(store: &impl Store, id: &str) -> String {
    let mut id = id.to_owned();
    while store.contains(&Shelf::Games.key(&id)) {
        id.push('+');
    }
    id
}
