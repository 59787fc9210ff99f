mod common;

use std::{cell::RefCell, collections::BTreeMap};

use ninefold_engine::{
    Level,
    game::{Command, Day, Game, Origin, Rules, Source, Tally, starter},
    grid::{Cell, CellSet, Digit},
    save::{
        LevelStatistics, Record, SaveError, SavedGame, Session, Shelf, Store, StoreError,
        backup::{self, BackupError, Imported},
        library,
    },
    solver,
};
use proptest::prelude::*;

// These files are frozen: players have saves like them, so they must open in every release.
const GAME_V1: &str = include_str!("../../../tests/saves/game-v1.json");
const RECORD_V1: &str = include_str!("../../../tests/saves/record-v1.json");
const TAKEN_OVER_V1: &str = include_str!("../../../tests/saves/game-v1-taken-over.json");
const HEAD_START_V1: &str = include_str!("../../../tests/saves/record-v1-head-start.json");
const BACKUP_V1: &str = include_str!("../../../tests/saves/backup-v1.json");

#[derive(Clone, Debug, Default, PartialEq)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn start(store: &Memory, seed: u64, source: Source) -> Session {
    let mut session =
        Session::start(Game::new(&starter(seed), Some(Level::Easy), source), store, seed);
    session.save(store, seed).unwrap();
    session
}

/// Enters the right digit in the first few blank cells, as a tab does.
fn play(session: &mut Session, store: &Memory, cells: usize) {
    session.catch_up(store);
    let digits = session.game.board().digits();
    let solution = *solver::solve(&digits).solution().unwrap();
    for (cell, digit) in solution.restricted_to(!digits.filled()).digits().take(cells) {
        session.game.apply(&Command::Enter(CellSet::only(cell), digit), Rules::default());
    }
    session.save(store, 0).unwrap();
}

#[test]
fn a_version_1_game_opens_whole() {
    let SavedGame { mut game, saved_at } = SavedGame::read(GAME_V1).unwrap();
    let digit = |value| Digit::new(value).unwrap();
    let square = |game: &Game, index| game.board()[Cell::new(index).unwrap()];
    assert_eq!(
        (saved_at, game.level, game.source),
        (1_798_200_000_000, Some(Level::Hard), Source::Daily(Day(20_812)))
    );
    assert_eq!(game.tally(), Tally { millis: 65_000, hints: 1, mistakes: 1, solves: 0 });
    assert_eq!(square(&game, 0).value, Some((digit(5), Origin::Entered)));
    assert_eq!(square(&game, 3).value, Some((digit(6), Origin::Confirmed)));
    assert_eq!(square(&game, 6).value, Some((digit(2), Origin::Wrong)));
    assert_eq!(square(&game, 9).visible_centre(), [digit(7), digit(8)].into_iter().collect());
    assert_eq!(square(&game, 10).visible_corner().single(), Some(digit(6)));
    assert_eq!(square(&game, 11).colour, Some(digit(4)));
    assert!(game.redo());
    assert_eq!(square(&game, 11).value, Some((digit(8), Origin::Solved)));
    while game.undo() {}
    assert_eq!((game.board().digits(), game.tally().millis), (game.board().givens(), 75_000));
}

#[test]
fn a_version_1_record_and_backup_open_whole() {
    let record = Record::read(RECORD_V1).unwrap();
    assert_eq!(
        (record.level, record.daily, record.won_at),
        (Some(Level::Easy), false, 1_798_100_000_000)
    );
    assert_eq!(record.tally, Tally { millis: 301_500, hints: 2, mistakes: 1, solves: 0 });

    let store = Memory::default();
    assert_eq!(backup::import(&store, BACKUP_V1), Ok(Imported { games: 1, records: 1 }));
    assert_eq!(library::games(&store)[0].1, SavedGame::read(GAME_V1));
    assert_eq!(library::records(&store), [record]);
    assert_eq!(store.get("ninefold.setting.theme").as_deref(), Some("dark"));
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    assert_eq!(SavedGame::read(r#"{"version":2,"board":[]}"#), Err(SaveError::Newer));
    let damage = [
        ("e5:0", "e5:1"),
        ("e5:0", "e5:81"),
        ("e5:0", "x5:0"),
        ("\"played\":9", "\"played\":99"),
        (".34", "334"),
        ("hard", "tough"),
    ];
    for (good, bad) in damage {
        assert!(GAME_V1.contains(good));
        assert_eq!(SavedGame::read(&GAME_V1.replace(good, bad)), Err(SaveError::Damaged), "{bad}");
    }
}

#[test]
fn two_tabs_keep_each_others_moves() {
    let store = Memory::default();
    let mut one = start(&store, 1, Source::Dealt);
    let mut other = Session::open(one.id(), &store).unwrap().unwrap();
    let givens = one.game.board().digits().filled().len();
    play(&mut one, &store, 1);
    play(&mut other, &store, 1);
    play(&mut one, &store, 1);
    assert_eq!(one.game.board().digits().filled().len(), givens + 3);
}

#[test]
fn an_unreadable_save_is_never_overwritten() {
    let store = Memory::default();
    let mut session = start(&store, 1, Source::Dealt);
    let key = Shelf::Games.key(session.id());
    store.set(&key, r#"{"version":2}"#).unwrap();
    play(&mut session, &store, 1);
    let current = Session::open(&library::current(&store).unwrap(), &store).unwrap().unwrap();
    assert_eq!(current.game, session.game);
    session.leave(&store);
    assert_eq!(store.get(&key).as_deref(), Some(r#"{"version":2}"#));
}

#[test]
fn leaving_keeps_whatever_took_effort() {
    let store = Memory::default();
    assert!(!start(&store, 1, Source::Dealt).leave(&store));
    assert!(start(&store, 2, Source::Own).leave(&store));
    for (seed, cells, is_kept) in [(3, 1, true), (4, 81, false)] {
        let mut session = start(&store, seed, Source::Dealt);
        play(&mut session, &store, cells);
        assert_eq!(session.leave(&store), is_kept);
        assert_eq!(library::unfinished(&store, &starter(seed)).is_some(), is_kept);
    }
    assert_eq!(library::games(&store).len(), 2);
}

#[test]
fn a_version_1_head_start_opens_as_one() {
    assert!(SavedGame::read(TAKEN_OVER_V1).unwrap().game.has_head_start());
    assert!(Record::read(HEAD_START_V1).unwrap().head_start);
    assert!(!SavedGame::read(GAME_V1).unwrap().game.has_head_start());
    assert!(!Record::read(RECORD_V1).unwrap().head_start);
}

#[test]
fn statistics_count_each_win_once() {
    let store = Memory::default();
    for (seed, seconds) in [(1, 300), (2, 100), (3, 200), (4, 9000)] {
        let mut session = start(&store, seed, Source::Dealt);
        session.record(&store, 0).unwrap();
        session.game.add_time(seconds * 1000);
        if seed == 1 {
            session.game.count_hint();
        }
        play(&mut session, &store, 81);
        session.record(&store, 0).unwrap();
        session.game.apply(&Command::Clear, Rules::default());
        play(&mut session, &store, 81);
        session.record(&store, 0).unwrap();
    }
    let records = library::records(&store);
    let expected = LevelStatistics {
        won: 4,
        unaided: 3,
        best_millis: Some(100_000),
        median_millis: Some(250_000),
    };
    assert_eq!(LevelStatistics::of(&records, Level::Easy), Some(expected));
    assert_eq!(LevelStatistics::of(&records, Level::Hard), None);
}

#[test]
fn a_head_start_sets_no_time_and_hints_no_best() {
    let store = Memory::default();
    let mut paper = start(&store, 1, Source::Own);
    play(&mut paper, &store, 30);
    let mut taken_over = Game::take_over(paper.game.board().clone(), Tally::default());
    taken_over.level = Some(Level::Easy);
    let reopened = SavedGame::read(&SavedGame::write(&taken_over, 0)).unwrap().game;
    let win = |game: Game, seed, millis| {
        let mut session = Session::start(game, &store, seed);
        session.game.add_time(millis);
        play(&mut session, &store, 81);
        session.record(&store, 0).unwrap();
        let all = LevelStatistics::of(&library::records(&store), Level::Easy).unwrap();
        (all.won, all.best_millis, all.median_millis)
    };
    assert_eq!(win(reopened, 2, 1000), (1, None, None));

    let mut hinted = Game::new(&starter(1), Some(Level::Easy), Source::Dealt);
    hinted.count_hint();
    assert_eq!(win(hinted, 3, 2000), (2, None, Some(2000)));

    taken_over.apply(&Command::Clear, Rules::default());
    assert_eq!(win(taken_over, 4, 4000), (3, Some(4000), Some(3000)));
}

#[test]
fn importing_adds_and_never_replaces() {
    let store = Memory::default();
    let mut session = start(&store, 1, Source::Dealt);
    store.set(&Shelf::Games.key("odd"), "not a game").unwrap();
    let earlier = backup::export(&store);
    assert_eq!(backup::import(&store, &earlier), Ok(Imported::default()));

    play(&mut session, &store, 1);
    assert_eq!(backup::import(&store, &earlier), Ok(Imported { games: 1, records: 0 }));
    assert_eq!(backup::import(&store, &earlier), Ok(Imported::default()));
    assert!(!session.catch_up(&store));

    let elsewhere = Memory::default();
    backup::import(&elsewhere, &backup::export(&store)).unwrap();
    assert_eq!(library::games(&elsewhere), library::games(&store));
}

#[test]
fn a_bad_backup_changes_nothing() {
    let store = Memory::default();
    assert_eq!(
        backup::import(&store, &BACKUP_V1[..BACKUP_V1.len() / 2]),
        Err(BackupError::Unreadable)
    );
    assert_eq!(backup::import(&store, r#"{"version":2}"#), Err(BackupError::Newer));
    assert_eq!(
        backup::import(&store, &" ".repeat(backup::MAX_BYTES + 1)),
        Err(BackupError::TooLarge)
    );
    assert_eq!(store, Memory::default());
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_damaged_save_is_refused_or_still_consistent(at in 0..GAME_V1.len(), noise in "[ -~]{0,2}") {
        let mut text = GAME_V1.to_owned();
        text.replace_range(at..=at, &noise);
        if let Ok(SavedGame { mut game, .. }) = SavedGame::read(&text) {
            while game.redo() {}
            prop_assert!(!game.can_redo());
            while game.undo() {}
            prop_assert_eq!(game.board().digits(), game.board().givens());
        }
    }
}
