//! Looking through everything that is stored.

use std::cmp::Reverse;

use super::{Record, SaveError, SavedGame, Shelf, Store};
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

/// The id of an unfinished game of this puzzle.
pub fn unfinished(store: &impl Store, givens: &Grid) -> Option<String> {
    let line = givens.to_string();
    // Searching the text first spares replaying every other game.
    let (id, _) = Shelf::Games.items(store).find(|(_, text)| {
        text.contains(&line)
            && SavedGame::read(text).is_ok_and(|saved| saved.game.progress() == Progress::Playing)
    })?;
    Some(id)
}

/// Every readable record, the latest first.
pub fn records(store: &impl Store) -> Vec<Record> {
    let mut records: Vec<_> =
        Shelf::Records.items(store).filter_map(|(_, text)| Record::read(&text).ok()).collect();
    records.sort_by_key(|record| Reverse(record.won_at));
    records
}

/// The saves that hold an id, or that were given a suffix because it was taken.
pub(super) fn namesakes(store: &impl Store, id: &str) -> impl Iterator<Item = String> {
    (0..).map_while(move |taken| store.get(&Shelf::Games.key(&suffixed(id, taken))))
}

/// The id itself, or with a suffix if it is taken.
pub(super) fn free_id(store: &impl Store, id: &str) -> String {
    suffixed(id, namesakes(store, id).count())
}

fn suffixed(id: &str, taken: usize) -> String {
    id.to_owned() + &"+".repeat(taken)
}
