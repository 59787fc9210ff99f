use super::{Record, generic};
use crate::Level;

/// A summary of the games won at one level. Its times leave out games with a head start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelStatistics {
    pub won: usize,
    pub unaided: usize,
    /// Of the unaided games, since revealing every cell would beat any honest time.
    pub best_millis: Option<u64>,
    /// Unlike a mean, it shrugs off the game that was left running over lunch.
    pub median_millis: Option<u64>,
}

impl LevelStatistics {
    /// `None` until a game has been won at the level.
    pub fn of(records: &[Record], level: Level) -> Option<Self> {
        Self::among(records.iter(), level)
    }

    /// [`Self::of`], for records that are not side by side.
    pub fn among<'a, P: 'a>(
        records: impl Iterator<Item = &'a generic::Record<P>>,
        level: Level,
    ) -> Option<Self> {
        let won: Vec<_> = records.filter(|record| record.level == Some(level)).collect();
        let unaided = won.iter().filter(|record| record.is_unaided());
        let time = |record: &&generic::Record<P>| record.time_at(level);
        let statistics = Self {
            won: won.len(),
            unaided: unaided.clone().count(),
            best_millis: unaided.filter_map(time).min(),
            median_millis: median(won.iter().filter_map(time).collect()),
        };
        (statistics.won > 0).then_some(statistics)
    }
}

pub(super) fn median(mut times: Vec<u64>) -> Option<u64> {
    let (count, middle) = (times.len(), times.len().checked_sub(1)? / 2);
    let (_, &mut lower, above) = times.select_nth_unstable(middle);
    Some(if count % 2 == 0 { lower.midpoint(*above.iter().min()?) } else { lower })
}
