use ninefold_engine::{
    Level,
    daily::{Calendar, Daily, Moment, Standing},
    game::{Command, Day, Game, Rules, Source, starter},
    grid::CellSet,
    save::{SavedGame, Session, Shelf, Store, Win, backup, dailies},
    solver,
};

use crate::{
    memory::Memory,
    streaks::{at, date},
};

// These files are frozen: players have records like them, so they must open in every release.
const WITH_OFFSET: &str = include_str!("../../../../tests/saves/record-v1-offset.json");
const WITHOUT_OFFSET: &str = include_str!("../../../../tests/saves/record-v1.json");

const LIMA: i32 = -5 * 60;

fn calendar(store: &Memory, now: Moment) -> Calendar {
    Calendar::new(dailies::stamps(store), dailies::begun(store), now)
}

fn begin(store: &Memory, daily: Daily, now: u64) -> Session {
    let game = Game::new(&starter(daily.seed()), Some(daily.level()), Source::Daily(daily.day()));
    let mut session = Session::start(game, store, now);
    session.save(store, now).unwrap();
    session
}

fn win(store: &Memory, daily: Daily, now: u64, utc_offset: Option<i32>) {
    finish(store, begin(store, daily, now), now, utc_offset);
}

fn finish(store: &Memory, mut session: Session, now: u64, utc_offset: Option<i32>) {
    let givens = session.game.board().givens();
    for (cell, digit) in solver::solve(&givens).solution().unwrap().digits() {
        session.game.apply(&Command::Enter(CellSet::only(cell), digit), Rules::default());
    }
    session.save(store, now).unwrap();
    session.conclude(store, now, utc_offset).1.unwrap();
}

#[test]
fn frozen_records_count_with_an_offset_and_without() {
    let win = Win::read("daily-20813-easy".into(), WITH_OFFSET).unwrap();
    assert_eq!((win.utc_offset, win.record.tally.millis), (Some(-480), 252_000));
    let store = Memory::default();
    // The first was won on the evening of its day in California, when it was the next in London.
    store.set(&Shelf::Records.key(&win.id), WITH_OFFSET).unwrap();
    store.set(&Shelf::Records.key("daily-20811"), WITHOUT_OFFSET).unwrap();
    store.set(&Shelf::Records.key("daily-20812"), "damaged").unwrap();
    let calendar = calendar(&store, at(0, 12, 0, 0));
    assert_eq!(
        [20_811, 20_812, 20_813].map(|day| calendar.standing_on(Day(day))),
        [Standing::OnTime, Standing::Untouched, Standing::OnTime]
    );
}

#[test]
fn a_record_keeps_the_moment_when_its_daily_was_opened() {
    let (store, daily) = (Memory::default(), Daily::main(date(0)));
    let (evening, night) = (at(0, 22, 0, LIMA), at(1, 2, 0, LIMA));
    let mut session = begin(&store, daily, evening.millis);
    session.game.begun_at = Some(evening.millis);
    session.game = SavedGame::read(&SavedGame::write(&session.game, 0)).unwrap().game;
    finish(&store, session, night.millis, Some(LIMA));
    assert_eq!(calendar(&store, night).standing_on(date(0)), Standing::OnTime);
}

#[test]
fn each_level_of_a_day_has_its_own_game_and_record() {
    let (store, now) = (Memory::default(), at(0, 22, 0, LIMA));
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let [easy, medium, hard] = levels.map(|level| Daily::new(date(0), level).unwrap());
    win(&store, medium, now.millis, Some(LIMA));
    let latest = [1, 3, 2].map(|later| begin(&store, hard, now.millis + later))[1].clone();
    let calendar = calendar(&store, now);
    assert_eq!(
        [easy, medium, hard].map(|daily| calendar.standing(daily)),
        [Standing::Untouched, Standing::OnTime, Standing::Begun]
    );
    assert_eq!(calendar.begun(hard).unwrap().id, latest.id());
    assert_eq!(calendar.begun(medium), None);
}

#[test]
fn a_backup_keeps_the_streak_whichever_device_made_the_day_up() {
    let zones = [Some(LIMA), None];
    for (phone_zone, laptop_zone) in zones.into_iter().flat_map(|one| zones.map(|it| (one, it))) {
        let (phone, laptop) = (Memory::default(), Memory::default());
        for day in 0..3 {
            win(&phone, Daily::main(date(day)), at(day, 23, 0, LIMA).millis, phone_zone);
        }
        // Day 1 is made up within hours, and day 0 days later.
        for (day, on) in [(1, 2), (0, 3), (3, 3)] {
            win(&laptop, Daily::main(date(day)), at(on, 1, 0, LIMA).millis, laptop_zone);
        }
        let backups = [backup::export(&laptop), backup::export(&phone)];
        for (store, backup) in [&phone, &laptop].into_iter().zip(backups) {
            backup::restore(store, &backup).unwrap();
            let current = calendar(store, at(3, 12, 0, LIMA)).streaks().current;
            assert_eq!(current, 4, "{phone_zone:?} {laptop_zone:?}");
        }
    }
}

#[test]
fn a_backup_replaces_no_record_that_is_as_timely_or_cannot_be_read() {
    let daily = Daily::main(date(0));
    let key = Shelf::Records.key(&daily.id());
    for day in [0, 2] {
        let (here, there) = (Memory::default(), Memory::default());
        win(&here, daily, at(day, 20, 0, LIMA).millis, Some(LIMA));
        win(&there, daily, at(day, 8, 0, LIMA).millis, Some(LIMA));
        for text in [here.get(&key).unwrap(), r#"{"version":9}"#.into()] {
            here.set(&key, &text).unwrap();
            assert_eq!(backup::restore(&here, &backup::export(&there)).unwrap().added.records, 0);
            assert_eq!(here.get(&key), Some(text));
        }
    }
}
