use super::Record;
use crate::Level;

/// A summary of the games won at one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelStatistics {
    pub won: usize,
    /// Won with no hint and no mistake.
    pub unaided: usize,
    pub best_millis: u64,
    /// Unlike a mean, it shrugs off the game that was left running over lunch.
    pub median_millis: u64,
}

impl LevelStatistics {
    /// `None` until a game has been won at the level.
    pub fn of(records: &[Record], level: Level) -> Option<Self> {
        let tallies =
            records.iter().filter(|record| record.level == Some(level)).map(|record| record.tally);
        let mut times: Vec<_> = tallies.clone().map(|tally| tally.millis).collect();
        times.sort_unstable();
        Some(Self {
            won: times.len(),
            unaided: tallies.filter(|tally| tally.hints == 0 && tally.mistakes == 0).count(),
            best_millis: *times.first()?,
            median_millis: times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]),
        })
    }
}
