//! The optional assists, and what the model asks the page to celebrate.

use ninefold_app::{outcome::Start, settings::Switch};
use ninefold_engine::{
    game::{Origin, Tally},
    grid::wide::{Cell, CellSet},
};

use super::{memory::Memory, tab::Tab};
use crate::model::{Effect, Event, Modal, Mode, Shortcut};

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
    let impossible = tab.seen_from(blanks[0]).first().unwrap();
    assert!(tab.write(blanks[0], impossible, Mode::Digit).contains(&Effect::Slipped));
    for &cell in &blanks {
        let digit = tab.right(cell);
        let effects = tab.write(cell, digit, Mode::Digit);
        let (filled, same) = (tab.digits().filled(), tab.digits().cells_with(digit));
        let board = tab.board();
        let is_completed = |other: Cell| {
            let shares = |house: CellSet| house.contains(other) && house.is_subset(filled);
            (board.is_solved() && filled.contains(other))
                || board.topology().houses_of(cell).iter().any(|house| shares(house.cells()))
                || (same.len() == 9 && same.contains(other))
        };
        assert!(effects.contains(&Effect::Placed(cell, CellSet::ALL.filter(is_completed))));
    }
}

#[test]
fn turning_on_check_as_i_go_strikes_older_entries_in_a_move_of_its_own() {
    let store = Memory::default();
    let mut tab = Tab::with_puzzle(&store, 1);
    tab.study();
    let ((cell, wrong), other) = (tab.trap(), *tab.blanks().last().unwrap());
    tab.write(cell, wrong, Mode::Digit);
    tab.write(other, tab.right(other), Mode::Digit);
    for event in [Event::Away(true), Event::Flip(Switch::CheckAsIGo), Event::Away(false)] {
        tab.send(event);
    }
    assert_eq!(tab.board()[cell].origin(), Some(Origin::Wrong));
    tab.press(Shortcut::Undo);
    assert_eq!(tab.digits()[other], Some(tab.right(other)));
    tab.press(Shortcut::Undo);
    tab.write(other, tab.right(other), Mode::Digit);
    assert_eq!(tab.play.game().tally().mistakes, 1);
}

#[test]
fn the_wins_dialog_waits_behind_the_screen_that_it_led_to() {
    let store = Memory::default();
    let mut tab = Tab::with_puzzle(&store, 1);
    tab.fill(81);
    tab.send(Event::Away(true));
    assert_eq!(tab.play.modal(), None);
    tab.send(Event::Away(false));
    assert!(matches!(tab.play.modal(), Some(Modal::Won(_))));
    tab.send(Event::Away(true));
    tab.start(2, Start::AsLeft);
    tab.send(Event::Away(false));
    assert_eq!(tab.play.modal(), None);
}
