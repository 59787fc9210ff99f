use super::Record;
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
        let won = records.iter().filter(|record| record.level == Some(level));
        let unaided = won.clone().filter(|record| record.is_unaided());
        let time = |record: &Record| record.time_at(level);
        let mut times: Vec<_> = records.iter().filter_map(time).collect();
        times.sort_unstable();
        let median = |upper: &u64| upper.midpoint(times[(times.len() - 1) / 2]);
        let statistics = Self {
            won: won.count(),
            unaided: unaided.clone().count(),
            best_millis: unaided.filter_map(time).min(),
            median_millis: times.get(times.len() / 2).map(median),
        };
        (statistics.won > 0).then_some(statistics)
    }
}
