//! What the store holds of the daily puzzles, for a [`Calendar`](crate::daily::Calendar).

use std::cmp::Reverse;

use super::{SavedGame, Shelf, Store, Win};
use crate::{
    daily::{Begun, Daily, Stamp},
    game::Progress,
};

/// Every readable win of a daily puzzle.
pub fn stamps(store: &impl Store) -> Vec<Stamp> {
    const PREFIX: &str = "daily-";
    let items = store.items_under(&Shelf::Records.key(PREFIX));
    items.iter().filter_map(|(rest, text)| stamp(&[PREFIX, rest].concat(), text)).collect()
}

/// Whether one record under this id keeps a streak that the other might not.
pub(super) fn is_timelier(id: &str, one: &str, other: &str) -> bool {
    stamp(id, one).zip(stamp(id, other)).is_some_and(|(one, other)| one.is_timelier_than(&other))
}

fn stamp(id: &str, text: &str) -> Option<Stamp> {
    let daily = Daily::from_id(id)?;
    let Win { record, utc_offset, .. } = Win::read(String::new(), text).ok()?;
    Some(Stamp::new(daily, record.won_at, record.tally.millis, utc_offset))
}

/// Every unfinished game of a daily puzzle, the latest first.
pub fn begun(store: &impl Store) -> Vec<Begun> {
    // Searching the text first spares replaying every other game.
    let games = Shelf::Games.items(store).filter(|(_, text)| !text.contains(r#""day":null"#));
    let mut games: Vec<_> =
        games.filter_map(|(id, text)| Some((id, SavedGame::read(&text).ok()?))).collect();
    games.retain(|(_, saved)| saved.game.progress() == Progress::Playing);
    games.sort_by_key(|(_, saved)| Reverse(saved.saved_at));
    let begun = |(id, saved): (_, SavedGame)| Some(Begun::new(Daily::of(&saved.game)?, id));
    games.into_iter().filter_map(begun).collect()
}
