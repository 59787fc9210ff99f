//! The optional assists, and what the model asks the page to celebrate.

use ninefold_app::settings::Switch;
use ninefold_engine::{
    Level,
    daily::Daily,
    game::{Origin, Tally, starter},
    grid::{Cell, CellSet, House},
    link::Challenge,
    save::{Shelf, Store},
};

use super::{
    memory::Memory,
    tab::{TODAY, Tab},
};
use crate::model::{Effect, Event, Modal, Mode, Notice, Shortcut};

#[test]
fn check_as_i_go_counts_a_wrong_digit_once_and_one_undo_takes_it_back() {
    let store = Memory::default();
    Switch::CheckAsIGo.save(&store, true).unwrap();
    let mut tab = Tab::with_puzzle(&store, 1);
    let (cell, wrong) = tab.trap();
    // Before the worker has answered, and after.
    for mistakes in [1, 2] {
        tab.write(cell, wrong, Mode::Digit);
        tab.study();
        assert_eq!(tab.board()[cell].origin(), Some(Origin::Wrong));
        tab.reload();
        tab.study();
        tab.press(Shortcut::Undo);
        assert_eq!((tab.digits()[cell], tab.play.game().tally().mistakes), (None, mistakes));
    }
    tab.write(cell, tab.right(cell), Mode::Digit);
    assert_eq!(tab.board()[cell].origin(), Some(Origin::Entered));
    assert_eq!(tab.play.game().tally(), Tally { mistakes: 2, ..Tally::default() });
}

#[test]
fn the_last_singles_are_finished_only_when_asked_and_never_after_a_wrong_digit() {
    for (is_on, errs, left) in [(true, false, 0), (false, false, 9), (true, true, 9)] {
        let store = Memory::default();
        Switch::FinishSingles.save(&store, is_on).unwrap();
        let mut tab = Tab::with_puzzle(&store, 1);
        if errs {
            let (cell, wrong) = tab.trap();
            tab.write(cell, wrong, Mode::Digit);
        }
        tab.fill(tab.blanks().len() - 10);
        assert_eq!(tab.blanks().len(), 10);
        tab.fill(1);
        assert_eq!(tab.blanks().len(), left);
        assert_eq!(matches!(tab.play.modal(), Some(Modal::Won(_))), left == 0);
    }
}

#[test]
fn candidates_are_highlighted_as_the_player_has_left_them() {
    let store = Memory::default();
    let mut tab = Tab::with_puzzle(&store, 1);
    let (cell, wrong) = tab.trap();
    tab.press(Shortcut::FillCandidates);
    tab.write(cell, wrong, Mode::NOTE);
    tab.select(tab.digits().cells_with(wrong).first().unwrap());
    let lit = |tab: &Tab| (tab.play.scene().highlights.places, tab.play.scene().highlights.pairs);
    assert_eq!(lit(&tab), (CellSet::EMPTY, CellSet::EMPTY));
    tab.send(Event::Flip(Switch::Places));
    tab.send(Event::Flip(Switch::Pairs));
    let places = CellSet::ALL.filter(|cell| tab.notes(cell).contains(wrong));
    let pairs = CellSet::ALL.filter(|cell| tab.notes(cell).len() == 2);
    assert!(!places.is_empty() && !pairs.is_empty() && !places.contains(cell));
    assert_eq!(lit(&tab), (places, pairs));
}

#[test]
fn a_house_or_digit_is_celebrated_by_the_move_that_completes_it() {
    let store = Memory::default();
    let mut tab = Tab::with_puzzle(&store, 1);
    let blanks = tab.blanks();
    let impossible = tab.digits().seen_from(blanks[0]).first().unwrap();
    assert!(tab.write(blanks[0], impossible, Mode::Digit).contains(&Effect::Slipped));
    for &cell in &blanks {
        let digit = tab.right(cell);
        let effects = tab.write(cell, digit, Mode::Digit);
        let (filled, same) = (tab.digits().filled(), tab.digits().cells_with(digit));
        let is_completed = |other: Cell| {
            let shares =
                |house: &House| house.cells().contains(other) && house.cells().is_subset(filled);
            filled == CellSet::ALL
                || cell.houses().iter().any(shares)
                || (same.len() == 9 && same.contains(other))
        };
        assert!(effects.contains(&Effect::Placed(cell, CellSet::ALL.filter(is_completed))));
    }
}

#[test]
fn a_friends_link_brings_the_time_to_beat_and_counts_as_that_daily() {
    let store = Memory::default();
    let mut tab = Tab::open(&store, 1);
    let daily = Daily::new(TODAY, Level::Easy).unwrap();
    let tally = Tally { millis: 252_900, ..Tally::default() };
    let fragment = Challenge::new(starter(5), Some(tally), Some(daily)).to_fragment();
    tab.send(Event::Link(fragment["p=".len()..].to_owned()));
    assert_eq!(
        (tab.play.givens(), tab.play.notice()),
        (starter(5), Some(&Notice::Challenged(252)))
    );
    tab.reload();
    assert_eq!(tab.play.game().time_to_beat, Some(252));
    tab.fill(81);
    assert!(store.get(&Shelf::Records.key(&daily.id())).is_some());
}
