//! Daily puzzles that come by a link.

use ninefold_engine::{
    Level,
    daily::Daily,
    game::{Day, Source, Tally},
    link::Challenge,
    puzzle::Setup,
    save::{Shelf, Store},
};

use super::{
    memory::Memory,
    tab::{TODAY, Tab, setup},
};
use crate::model::{Event, Notice};

fn easy(day: u32) -> (Daily, Setup) {
    let daily = Daily::new(Day(day), Level::Easy).unwrap();
    (daily, setup(daily.seed()))
}

/// Opens a friend's win of 4:12.
fn follow(tab: &mut Tab, givens: Setup, claim: Option<Daily>) {
    let tally = Tally { millis: 252_900, ..Tally::default() };
    let fragment = Challenge::new(givens, Some(tally), claim).to_fragment();
    tab.send(Event::Link(fragment));
    while let Some(chore) = tab.play.chore() {
        tab.reply(chore);
    }
}

#[test]
fn a_friends_link_brings_the_time_to_beat_and_counts_as_that_daily() {
    let store = Memory::default();
    let mut tab = Tab::open(&store, 1);
    let (daily, givens) = easy(TODAY.0 - 40);
    follow(&mut tab, givens.clone(), Some(daily));
    assert_eq!((tab.play.puzzle(), tab.play.notice()), (givens, Some(&Notice::Challenged(252))));
    tab.reload();
    assert_eq!(tab.play.game().time_to_beat, Some(252));
    tab.fill(81);
    assert!(store.get(&Shelf::Records.key(&daily.id())).is_some());
}

#[test]
fn a_link_cannot_pass_another_puzzle_off_as_a_daily() {
    let store = Memory::default();
    let mut tab = Tab::open(&store, 1);
    let (daily, _) = easy(TODAY.0);
    follow(&mut tab, setup(5), Some(daily));
    tab.fill(81);
    assert_eq!(tab.play.game().source, Source::Own);
    assert_eq!(store.get(&Shelf::Records.key(&daily.id())), None);
}

#[test]
fn a_daily_within_a_day_of_today_is_known_without_its_name() {
    for day in TODAY.0 - 1..=TODAY.0 + 1 {
        let store = Memory::default();
        let mut tab = Tab::open(&store, 1);
        follow(&mut tab, easy(day).1, None);
        assert_eq!(tab.play.game().source, Source::Daily(Day(day)));
    }
}

#[test]
fn a_friends_time_for_a_puzzle_that_is_won_is_set_against_the_record() {
    let store = Memory::default();
    let mut tab = Tab::with_puzzle(&store, 5);
    tab.wait(3);
    tab.fill(81);
    let own = tab.play.game().tally();
    follow(&mut tab, setup(5), None);
    assert_eq!(tab.play.notice(), Some(&Notice::Raced(own, 252)));
}
