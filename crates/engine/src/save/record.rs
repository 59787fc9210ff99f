use miniserde::Deserialize;

use super::{
    Ledger, SaveError,
    json::{self, Versioned, Writer},
};
use crate::{
    Level,
    daily::Daily,
    game::{self, Source, Tally, generic::Game},
    grid::Grid,
    puzzle::Setup,
};

/// Version 2 is for the other kinds alone.
const VERSION: u32 = 2;

/// A game that was won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<P> {
    pub givens: P,
    /// None for a puzzle with several solutions.
    pub level: Option<Level>,
    pub daily: bool,
    /// Part of it was solved elsewhere, so the time is not that of a whole puzzle.
    pub head_start: bool,
    /// All the time and help that the puzzle got, Clear or no Clear.
    pub tally: Tally,
    /// Milliseconds since 1970.
    pub won_at: u64,
}

#[derive(Deserialize)]
struct WireRecord {
    version: u32,
    won_at: u64,
    givens: String,
    level: Option<String>,
    daily: bool,
    head_start: Option<bool>,
    millis: u64,
    hints: u32,
    mistakes: u32,
    utc_offset: Option<i32>,
    begun_at: Option<u64>,
}

impl Versioned for WireRecord {
    const LATEST: u32 = VERSION;

    fn version(&self) -> u32 {
        self.version
    }
}

/// A record as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// Its name on the shelf of records.
    pub id: String,
    pub record: Record<Setup>,
    /// How many minutes the player's clock was ahead of UTC. Older records do not say.
    pub utc_offset: Option<i32>,
    /// As in [`Game::begun_at`].
    pub begun_at: Option<u64>,
}

impl Win {
    pub fn read(id: String, text: &str) -> Result<Self, SaveError> {
        let wire: WireRecord = json::read(text)?;
        let level = wire.level.map(|name| name.parse()).transpose();
        let record = Record {
            givens: wire.givens.parse().map_err(|_| SaveError::Damaged)?,
            level: level.map_err(|_| SaveError::Damaged)?,
            daily: wire.daily,
            head_start: wire.head_start.unwrap_or(false),
            tally: Tally {
                millis: wire.millis,
                hints: wire.hints,
                mistakes: wire.mistakes,
                solves: 0,
            },
            won_at: wire.won_at,
        };
        Ok(Self { id, record, utc_offset: wire.utc_offset, begun_at: wire.begun_at })
    }

    pub fn daily(&self) -> Option<Daily> {
        Daily::from_id(&self.id)
    }
}

impl Record<Grid> {
    pub fn of(game: &game::Game, won_at: u64) -> Option<Self> {
        Record::<Setup>::of(game, won_at)?.to_classic()
    }

    pub fn write(&self) -> String {
        self.with(Setup::from(self.givens)).write()
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        Record::<Setup>::read(text)?.to_classic().ok_or(SaveError::Newer)
    }
}

impl<P> Record<P> {
    /// Its time, if that counts among this level's.
    pub fn time_at(&self, level: Level) -> Option<u64> {
        (self.level == Some(level) && !self.head_start).then_some(self.tally.millis)
    }

    /// Whether it was won with no hint and no mistake.
    pub const fn is_unaided(&self) -> bool {
        self.tally.hints == 0 && self.tally.mistakes == 0
    }

    fn with<Q>(&self, givens: Q) -> Record<Q> {
        let Self { level, daily, head_start, tally, won_at, .. } = *self;
        Record { givens, level, daily, head_start, tally, won_at }
    }
}

impl Record<Setup> {
    pub fn of<const C: usize>(game: &Game<C>, won_at: u64) -> Option<Self> {
        game.earns_record().then(|| Self {
            givens: game.board().puzzle(),
            level: game.level,
            daily: matches!(game.source, Source::Daily(_)),
            head_start: game.has_head_start(),
            tally: game.total,
            won_at,
        })
    }

    /// This record with the help that the puzzle got outside its game.
    pub(super) fn charged(self, ledger: &Ledger) -> Self {
        let head_start = self.head_start || ledger.head_start;
        Self { head_start, tally: self.tally.at_least(ledger.help()), ..self }
    }

    pub(super) fn to_classic(&self) -> Option<Record<Grid>> {
        Some(self.with(self.givens.to_classic()?))
    }

    pub fn write(&self) -> String {
        self.write_dated(None, None)
    }

    pub(super) fn write_dated(&self, utc_offset: Option<i32>, begun_at: Option<u64>) -> String {
        Writer::new(if self.givens.geometry().is_classic() { 1 } else { VERSION })
            .field("won_at", &self.won_at)
            .field("givens", &self.givens.to_string())
            .field("level", &self.level.map(Level::name))
            .field("daily", &self.daily)
            .field_if_some("head_start", self.head_start.then_some(true))
            .field("millis", &self.tally.millis)
            .field("hints", &self.tally.hints)
            .field("mistakes", &self.tally.mistakes)
            .field_if_some("utc_offset", utc_offset)
            .field_if_some("begun_at", begun_at)
            .finish()
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        Ok(Win::read(String::new(), text)?.record)
    }
}
