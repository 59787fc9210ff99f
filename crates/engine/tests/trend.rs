mod common;

use ninefold_engine::{
    Level,
    game::Tally,
    puzzle::Setup,
    save::{LevelStatistics, Trend, wide::Record},
};
use proptest::prelude::*;

/// Easy games with these times, won one after another at moments 0, 1, 2 and so on. The latest first.
fn records(millis: impl IntoIterator<Item = u64>) -> Vec<Record> {
    let record = |(millis, won_at)| Record {
        givens: Setup::default(),
        level: Some(Level::Easy),
        daily: false,
        head_start: false,
        tally: Tally { millis, ..Tally::default() },
        won_at,
    };
    let mut records: Vec<_> = millis.into_iter().zip(0..).map(record).collect();
    records.reverse();
    records
}

fn trend(records: &[Record], limit: usize) -> Trend {
    Trend::of(records.iter(), Level::Easy, limit).unwrap()
}

#[test]
fn a_few_games_are_a_dot_each_under_a_median_of_five() {
    let trend = trend(&records([90, 70, 900, 60, 50, 40, 30]), usize::MAX);
    let dots: Vec<_> = trend.dots.iter().map(|dot| (dot.millis, dot.rolling_millis)).collect();
    assert_eq!(dots, [(90, 90), (70, 80), (900, 90), (60, 80), (50, 70), (40, 60), (30, 50)]);
}

#[test]
fn many_games_are_fifty_medians_and_the_best_keeps_its_own_time() {
    let trend =
        trend(&records((0..150).map(|at| if at == 76 { 7 } else { 1000 + at })), usize::MAX);
    assert_eq!((trend.dots.len(), trend.games, trend.since), (50, 150, 0));
    assert_eq!((trend.dots[49].won_at, trend.dots[49].millis), (149, 1148));
    let (index, best) = trend.best.unwrap();
    assert_eq!((index, best.won_at, best.tally.millis), (25, 76, 7));
}

#[test]
fn a_range_counts_back_over_games_that_set_a_time_and_help_sets_no_best() {
    let mut records = records([10, 50, 20, 5, 6]);
    records[0].level = Some(Level::Hard);
    records[1].head_start = true;
    records[2].tally.hints = 1;
    let last_two = trend(&records, 2);
    assert_eq!((last_two.games, last_two.since), (2, 1));
    assert_eq!(last_two.best.unwrap().1.tally.millis, 50);
    assert_eq!(trend(&records, 1).best, None);
    assert_eq!(Trend::of(records.iter(), Level::Medium, 9), None);
}

#[test]
fn the_axis_is_round_and_ignores_a_game_left_running() {
    let ticks = |seconds: &[u64]| {
        let ticks = trend(&records(seconds.iter().map(|seconds| seconds * 1000)), 9).ticks();
        ticks.into_iter().map(|millis| millis / 1000).collect::<Vec<_>>()
    };
    assert_eq!(ticks(&[200, 310, 9000]), [0, 120, 240, 360]);
    assert_eq!(ticks(&[0]), [0, 5]);
    assert_eq!(ticks(&[20_000]), [0, 7200, 14_400, 21_600]);
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn any_times_make_a_bounded_chart_and_a_true_median(
        mut times in prop::collection::vec(prop_oneof![0..600_000_u64, any::<u64>(), Just(u64::MAX)], 1..130),
    ) {
        let records = records(times.iter().copied());
        let trend = trend(&records, usize::MAX);
        prop_assert_eq!(trend.dots.len(), times.len().min(50));
        let ticks = trend.ticks();
        times.sort_unstable();
        prop_assert!((2..=5).contains(&ticks.len()) && ticks[ticks.len() - 1] >= times[0]);
        let median = times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]);
        prop_assert_eq!(LevelStatistics::among(records.iter(), Level::Easy).unwrap().median_millis, Some(median));
    }
}
