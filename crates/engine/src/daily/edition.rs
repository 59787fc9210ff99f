use serde::{Deserialize, Serialize};

use crate::{
    Level,
    game::{Day, Game, Source},
};

/// 31 December 9999. An id comes from a link, and a later day would have no date to show.
const LAST_DAY: u32 = 2_932_896;

/// One of a day's puzzles: the main one, or one beside it at another level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    day: u32,
    level: Level,
}

impl Daily {
    /// The one whose level follows the weekday.
    pub const fn main(day: Day) -> Self {
        Self { day: day.0, level: day.level() }
    }

    /// `None` if the day has no puzzle of this level.
    pub fn new(day: Day, level: Level) -> Option<Self> {
        (level <= Level::Hard || level == day.level()).then_some(Self { day: day.0, level })
    }

    /// All of a day's puzzles, the easiest first.
    pub fn all(day: Day) -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().filter_map(move |level| Self::new(day, level))
    }

    /// `None` unless the game is of a daily puzzle.
    pub fn of(game: &Game) -> Option<Self> {
        let Source::Daily(day) = game.source else { return None };
        Some(game.level.and_then(|level| Self::new(day, level)).unwrap_or(Self::main(day)))
    }

    pub const fn day(self) -> Day {
        Day(self.day)
    }

    pub const fn level(self) -> Level {
        self.level
    }

    pub fn is_main(self) -> bool {
        self.level == self.day().level()
    }

    /// What the generator makes the puzzle from.
    pub fn seed(self) -> u64 {
        let stream = if self.is_main() { 0 } else { self.level as u64 + 1 };
        self.day().seed() + (stream << 48)
    }

    /// Names it in the store and in links: `daily-20814`, or `daily-20814-easy` beside the main one.
    pub fn id(self) -> String {
        let (dash, level) = if self.is_main() { ("", "") } else { ("-", self.level.name()) };
        format!("daily-{}{dash}{level}", self.day)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let mut parts = id.strip_prefix("daily-")?.split('-');
        let day = Day(parts.next()?.parse().ok().filter(|&day| day <= LAST_DAY)?);
        let level = parts.next().map_or(Ok(day.level()), str::parse).ok()?;
        Self::new(day, level).filter(|_| parts.next().is_none())
    }
}
