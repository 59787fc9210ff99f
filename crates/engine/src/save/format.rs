//! A game as versioned JSON. The wire structs stand apart from the live types, so that those can
//! change without changing what players have stored.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    game::{
        Day, Game, Source, Tally,
        history::{History, Restart},
    },
    grid::Grid,
};

/// Version 2 added coloured candidates and links. A game without them is still written as version 1,
/// which a tab of an earlier release can read.
const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it was saved by a newer version of Ninefold")]
    Newer,
    #[error("it is damaged")]
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    /// Milliseconds since 1970. It only orders the list of games, as system clocks can be wrong.
    pub saved_at: u64,
}

#[derive(Serialize, Deserialize)]
struct WireGame<'a> {
    version: u32,
    saved_at: u64,
    givens: String,
    level: Option<String>,
    dealt: bool,
    day: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taken_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    to_beat: Option<u32>,
    tally: WireTally,
    played: usize,
    restarts: Vec<(usize, WireTally)>,
    moves: Cow<'a, [String]>,
}

/// Milliseconds, hints, mistakes and solves.
#[derive(Serialize, Deserialize)]
struct WireTally(u64, u32, u32, u32);

impl From<Tally> for WireTally {
    fn from(Tally { millis, hints, mistakes, solves }: Tally) -> Self {
        Self(millis, hints, mistakes, solves)
    }
}

impl From<WireTally> for Tally {
    fn from(WireTally(millis, hints, mistakes, solves): WireTally) -> Self {
        Self { millis, hints, mistakes, solves }
    }
}

impl SavedGame {
    pub fn write(game: &Game, saved_at: u64) -> String {
        let (moves, played, restarts) = game.history.parts();
        to_json(&WireGame {
            version: if game.history.has_marks() { VERSION } else { 1 },
            saved_at,
            givens: game.board().givens().into(),
            level: game.level.map(|level| level.name().to_owned()),
            dealt: game.source != Source::Own,
            day: if let Source::Daily(Day(day)) = game.source { Some(day) } else { None },
            taken_over: game.is_taken_over,
            to_beat: game.time_to_beat,
            tally: game.total.into(),
            played,
            restarts: restarts.iter().map(|restart| (restart.at, restart.tally.into())).collect(),
            moves: moves.into(),
        })
    }

    /// Reads a save, and checks the whole of it.
    pub fn read(text: &str) -> Result<Self, SaveError> {
        Self::from_wire(from_json(text, VERSION)?).ok_or(SaveError::Damaged)
    }

    fn from_wire(wire: WireGame) -> Option<Self> {
        let givens =
            wire.givens.parse().ok().filter(|givens: &Grid| givens.clashes().is_empty())?;
        let restarts =
            wire.restarts.into_iter().map(|(at, tally)| Restart { at, tally: tally.into() });
        let game = Game {
            level: wire.level.map(|name| name.parse()).transpose().ok()?,
            source: match (wire.day, wire.dealt) {
                (Some(day), _) => Source::Daily(Day(day)),
                (None, true) => Source::Dealt,
                (None, false) => Source::Own,
            },
            time_to_beat: wire.to_beat,
            history: History::replay(
                &givens,
                wire.moves.into_owned(),
                wire.played,
                restarts.collect(),
            )?,
            total: wire.tally.into(),
            is_taken_over: wire.taken_over,
        };
        Some(Self { game, saved_at: wire.saved_at })
    }
}

pub(super) fn to_json(wire: &impl Serialize) -> String {
    serde_json::to_string(wire).expect("wire structs hold only strings, numbers and lists")
}

/// Reads a format whose versions, up to `latest`, all fit `T`.
pub(super) fn from_json<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, SaveError> {
    check_version(text, latest)?;
    serde_json::from_str(text).map_err(|_| SaveError::Damaged)
}

/// The version is read first, because a newer one may lay out everything else differently.
fn check_version(text: &str, latest: u32) -> Result<(), SaveError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { version }) if version > latest => Err(SaveError::Newer),
        Ok(Header { version: 1.. }) => Ok(()),
        _ => Err(SaveError::Damaged),
    }
}
