use miniserde::Deserialize;

use super::{
    Givens, Store, StoreError,
    json::{self, Versioned, Writer},
};
use crate::game::{Tally, generic::Game};

pub(super) const PREFIX: &str = "ninefold.ledger.";
const VERSION: u32 = 1;

/// The help that a puzzle has had, over all its games and outside them. It outlives Clear, a
/// deleted game and a removed record, because what was seen stays seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ledger {
    pub hints: u32,
    pub mistakes: u32,
    pub solution_seen: bool,
    /// A game of it took over digits from paper or a link.
    pub head_start: bool,
    /// When a game of it was last finished, in milliseconds since 1970.
    pub finished_at: Option<u64>,
}

#[derive(Deserialize)]
struct WireLedger {
    version: u32,
    hints: u32,
    mistakes: u32,
    solution_seen: bool,
    head_start: bool,
    finished_at: Option<u64>,
}

impl Versioned for WireLedger {
    const LATEST: u32 = VERSION;

    fn version(&self) -> u32 {
        self.version
    }
}

impl Ledger {
    /// Empty for a puzzle that is new, or whose ledger cannot be read.
    pub fn of(store: &impl Store, givens: &impl Givens) -> Self {
        store.get(&key(givens)).and_then(|text| Self::read(&text)).unwrap_or_default()
    }

    /// Notes that the puzzle has had at least this much help, as from a solver or a scan.
    pub fn note_help(
        store: &impl Store,
        givens: &impl Givens,
        help: Tally,
    ) -> Result<(), StoreError> {
        Self::of_help(help).merge_into(store, givens)
    }

    pub(super) fn note_finish(
        store: &impl Store,
        givens: &impl Givens,
        at: u64,
    ) -> Result<(), StoreError> {
        Self { finished_at: Some(at), ..Self::default() }.merge_into(store, givens)
    }

    /// Takes in a game's help, of which `fresh` comes on top of whatever other games had.
    pub(super) fn book<const C: usize>(
        store: &impl Store,
        game: &Game<C>,
        fresh: Tally,
    ) -> Result<(), StoreError> {
        let own = Self { head_start: game.is_taken_over, ..Self::of_help(game.total) };
        if own == Self::default() {
            return Ok(());
        }
        Self::update(store, &game.board().puzzle(), &|before| {
            let hints = before.hints.saturating_add(fresh.hints);
            let mistakes = before.mistakes.saturating_add(fresh.mistakes);
            own.merged(&Self { hints, mistakes, ..*before })
        })
    }

    fn of_help(Tally { hints, mistakes, solves, .. }: Tally) -> Self {
        Self { hints, mistakes, solution_seen: solves > 0, ..Self::default() }
    }

    pub(super) fn help(&self) -> Tally {
        Tally { hints: self.hints, mistakes: self.mistakes, ..Tally::default() }
    }

    pub(super) fn merge_into(
        &self,
        store: &impl Store,
        givens: &impl Givens,
    ) -> Result<(), StoreError> {
        Self::update(store, givens, &|stored| self.merged(stored))
    }

    fn merged(&self, other: &Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            mistakes: self.mistakes.max(other.mistakes),
            solution_seen: self.solution_seen || other.solution_seen,
            head_start: self.head_start || other.head_start,
            finished_at: self.finished_at.max(other.finished_at),
        }
    }

    /// A stored ledger that cannot be read is left as it is.
    fn update(
        store: &impl Store,
        givens: &impl Givens,
        grow: &dyn Fn(&Self) -> Self,
    ) -> Result<(), StoreError> {
        let key = key(givens);
        let stored = store.get(&key).map_or(Some(Self::default()), |text| Self::read(&text));
        let Some(stored) = stored else { return Ok(()) };
        let grown = grow(&stored);
        if grown == stored { Ok(()) } else { store.set(&key, &grown.write()) }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let WireLedger { hints, mistakes, solution_seen, head_start, finished_at, .. } =
            json::read(text).ok()?;
        Some(Self { hints, mistakes, solution_seen, head_start, finished_at })
    }

    fn write(&self) -> String {
        Writer::new(VERSION)
            .field("hints", &self.hints)
            .field("mistakes", &self.mistakes)
            .field("solution_seen", &self.solution_seen)
            .field("head_start", &self.head_start)
            .field("finished_at", &self.finished_at)
            .finish()
    }
}

pub(super) fn key(givens: &impl Givens) -> String {
    format!("{PREFIX}{givens}")
}
