use super::{Record, statistics::median};
use crate::Level;

/// As many dots as stay apart on a phone.
const MAX_DOTS: usize = 50;
/// How many dots the rolling median looks back over, the latest included.
const WINDOW: usize = 5;
/// The spacings of a time axis that read well, in seconds. Beyond them it goes in whole hours.
const STEPS: [u64; 11] = [5, 10, 15, 30, 60, 120, 300, 600, 900, 1200, 1800];
const MAX_STEPS: u64 = 4;

/// How a level's times have gone, reduced to what a chart can show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trend {
    /// The earliest first. There is at least one, and no more than 50.
    pub dots: Vec<Dot>,
    /// How many games they stand for.
    pub games: usize,
    /// When the earliest of those was won, in milliseconds since 1970.
    pub since: u64,
    /// The quickest unaided game among them: the index of its dot, and its own record.
    pub best: Option<(usize, Record)>,
}

/// A game or, where there are too many to draw, a run of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dot {
    /// When the last of them was won.
    pub won_at: u64,
    /// Their median time.
    pub millis: u64,
    /// The median of this dot and the four before it.
    pub rolling_millis: u64,
}

impl Trend {
    /// Of the last `limit` games that set a time at the level. `None` if there is no such game.
    pub fn of<'a>(
        latest_first: impl Iterator<Item = &'a Record>,
        level: Level,
        limit: usize,
    ) -> Option<Self> {
        let mut games: Vec<_> =
            latest_first.filter(|record| record.time_at(level).is_some()).take(limit).collect();
        games.reverse();
        let count = games.len().min(MAX_DOTS);
        let (mut dots, mut best) = (Vec::<Dot>::new(), None::<(usize, &Record)>);
        for index in 0..count {
            let run = &games[index * games.len() / count..(index + 1) * games.len() / count];
            let millis = median(run.iter().map(|record| record.tally.millis).collect())?;
            let recent = dots.iter().rev().take(WINDOW - 1).map(|dot| dot.millis);
            let rolling_millis = median(recent.chain([millis]).collect())?;
            dots.push(Dot { won_at: run.last()?.won_at, millis, rolling_millis });
            let unaided = run.iter().filter(|record| record.is_unaided());
            let rivals = best.into_iter().chain(unaided.map(|&record| (index, record)));
            best = rivals.min_by_key(|(_, record)| record.tally.millis);
        }
        let best = best.map(|(index, record)| (index, record.clone()));
        Some(Self { dots, games: games.len(), since: games.first()?.won_at, best })
    }

    /// The round times, from zero up, that label its axis. A game that was left running over lunch
    /// lies above the last, so that it does not flatten the rest.
    pub fn ticks(&self) -> Vec<u64> {
        let times = self.dots.iter().map(|dot| dot.millis);
        let usual = median(times.clone().collect()).unwrap_or(0).saturating_mul(3);
        let best = self.best.as_ref().map(|(_, record)| record.tally.millis);
        let longest = times.filter(|&millis| millis <= usual).chain(best).max().unwrap_or(0);
        let seconds = longest.div_ceil(1000).max(1);
        let step = STEPS.into_iter().find(|step| step * MAX_STEPS >= seconds);
        let step = step.unwrap_or_else(|| seconds.div_ceil(MAX_STEPS).next_multiple_of(3600));
        (0..=seconds.div_ceil(step)).map(|index| (index * step).saturating_mul(1000)).collect()
    }
}
