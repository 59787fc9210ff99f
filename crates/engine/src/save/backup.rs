//! Everything stored, as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    SaveError, SavedGame, Shelf, Store, StoreError,
    format::{VERSION, from_json, to_json},
    library,
};

/// Browsers give a site about 5 MB of this kind of storage, so no real backup comes near.
pub const MAX_BYTES: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("This file is larger than 20 MB, so it is not a Ninefold backup.")]
    TooLarge,
    #[error("This file is not a Ninefold backup, or it is damaged.")]
    Unreadable,
    #[error("This backup was made by a newer version of Ninefold. Update the app and try again.")]
    Newer,
    #[error("Part of the backup could not be stored: {0}.")]
    Store(#[from] StoreError),
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    pub records: usize,
}

/// Items are carried as the text that was stored, so those this version cannot read come along.
#[derive(Serialize, Deserialize)]
struct WireBackup {
    version: u32,
    games: BTreeMap<String, String>,
    records: BTreeMap<String, String>,
    settings: BTreeMap<String, String>,
}

pub fn export(store: &impl Store) -> String {
    to_json(&WireBackup {
        version: VERSION,
        games: Shelf::Games.items(store).collect(),
        records: Shelf::Records.items(store).collect(),
        settings: Shelf::Settings.items(store).collect(),
    })
}

/// Adds a backup to the store and takes over its settings. No game or record is replaced: a game
/// that differs from the one stored under its id is kept beside it.
pub fn import(store: &impl Store, text: &str) -> Result<Imported, BackupError> {
    if text.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let backup: WireBackup = from_json(text).map_err(|error| match error {
        SaveError::Newer => BackupError::Newer,
        SaveError::Damaged => BackupError::Unreadable,
    })?;
    let mut imported = Imported::default();
    for (id, text) in &backup.games {
        if !library::namesakes(store, id).any(|stored| is_same_play(&stored, text)) {
            store.set(&Shelf::Games.key(&library::free_id(store, id)), text)?;
            imported.games += 1;
        }
    }
    for (id, text) in &backup.records {
        let key = Shelf::Records.key(id);
        if store.get(&key).is_none() {
            store.set(&key, text)?;
            imported.records += 1;
        }
    }
    for (name, value) in &backup.settings {
        store.set(&Shelf::Settings.key(name), value)?;
    }
    Ok(imported)
}

/// Whether two saves differ at most in their clocks and counters.
fn is_same_play(one: &str, other: &str) -> bool {
    let history = |text| SavedGame::read(text).ok().map(|saved| saved.game.history);
    one == other || history(one).is_some_and(|moves| Some(moves) == history(other))
}
