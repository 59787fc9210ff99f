//! The text of stored items, byte for byte.

#[path = "common/memory.rs"]
mod memory;

use memory::Memory;
use ninefold_engine::{
    game::Tally,
    save::{Ledger, Record, SaveError, SavedGame, Shelf, Store, backup},
};

const GAME: &str = include_str!("../../../tests/saves/game-v1.json");
const TAKEN_OVER: &str = include_str!("../../../tests/saves/game-v1-taken-over.json");
const RECORD: &str = include_str!("../../../tests/saves/record-v1.json");
const HEAD_START: &str = include_str!("../../../tests/saves/record-v1-head-start.json");

fn with_field(text: &str, value: &str) -> String {
    text.replacen('{', &format!(r#"{{"later":{value},"#), 1)
}

#[test]
fn frozen_items_are_written_as_they_were_read() {
    for text in [GAME, TAKEN_OVER] {
        let SavedGame { game, saved_at } = SavedGame::read(text).unwrap();
        assert_eq!(SavedGame::write(&game, saved_at), text.trim_end());
    }
    for text in [RECORD, HEAD_START] {
        assert_eq!(Record::read(text).unwrap().write(), text.trim_end());
    }
}

#[test]
fn a_ledger_names_all_its_fields() {
    let (store, givens) = (Memory::default(), Record::read(RECORD).unwrap().givens);
    Ledger::note_help(&store, &givens, Tally { millis: 0, hints: 3, mistakes: 2, solves: 1 })
        .unwrap();
    assert_eq!(
        store.get(&format!("ninefold.ledger.{givens}")).unwrap(),
        r#"{"version":1,"hints":3,"mistakes":2,"solution_seen":true,"head_start":false,"finished_at":null}"#
    );
}

#[test]
fn unknown_fields_are_ignored_however_deep() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    for value in ["-1.5e3", r#""\"]\ud83d\ude00""#, r#"{"version":9,"a":[null,true]}"#, &deep] {
        assert_eq!(SavedGame::read(&with_field(GAME, value)), Ok(SavedGame::read(GAME).unwrap()));
        assert_eq!(Record::read(&with_field(RECORD, value)), Ok(Record::read(RECORD).unwrap()));
    }
}

#[test]
fn what_is_not_json_is_damaged() {
    for value in ["tru", "01", "[1,]", "\"\n\"", &"[".repeat(200_000), &r#"{"a":"#.repeat(200_000)]
    {
        assert_eq!(Record::read(&with_field(RECORD, value)), Err(SaveError::Damaged));
    }
    assert_eq!(Record::read(&format!("{RECORD}}}")), Err(SaveError::Damaged));
}

#[test]
fn a_flood_of_brackets_is_refused_before_it_takes_memory() {
    let flood = "[".repeat(2_000_000) + &"]".repeat(2_000_000);
    assert_eq!(SavedGame::read(&with_field(GAME, &flood)), Err(SaveError::Damaged));
}

#[test]
fn a_tally_is_four_counts_that_fit() {
    let (start, rest) = GAME.split_once(r#""tally":["#).unwrap();
    let (_, end) = rest.split_once(']').unwrap();
    let read = |tally: &str| SavedGame::read(&format!(r#"{start}"tally":[{tally}]{end}"#));
    assert!(read("9000000000,4294967295,9,9").is_ok());
    for tally in ["1,4294967296,0,0", "1,-1,0,0", "1.5,0,0,0", "1,0,0", "1,0,0,0,0"] {
        assert_eq!(read(tally), Err(SaveError::Damaged), "{tally}");
    }
}

#[test]
fn a_backup_carries_any_text_under_any_name() {
    let (here, there) = (Memory::default(), Memory::default());
    here.set(&Shelf::Records.key("\"é\\"), "\0\n\"\\ \u{1F600}").unwrap();
    backup::restore(&there, &backup::export(&here)).unwrap();
    assert_eq!(there, here);
}
