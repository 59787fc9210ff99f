//! Killers, jigsaws and other sizes on the play screen.

use ninefold_app::{
    outcome::Start,
    selection::{Direction, Selection},
    settings::{NoteStyle, Switch},
};
use ninefold_engine::{
    Level,
    daily::Daily,
    game::Source,
    grid::wide::{Cell, CellSet, Digit},
    link::Challenge,
    puzzle::{Kind, Variety},
    save::{Credit, library},
};

use super::{
    memory::Memory,
    tab::{TODAY, Tab},
};
use crate::model::{Effect, Event, Modal, Mode, Question, Shortcut};

/// Its first row is 1 2 3 4, and its second 3 4 1 2.
const KILLER: &str = "k=1.4-k3aaab7acad8babbbc2bd-gh2c4c";

fn dealt(store: &Memory, kind: Kind, size: usize, level: Level) -> Tab<'_> {
    let mut tab = Tab::open(store, 1);
    tab.send(Event::Deal(Variety { kind, size }, level));
    tab.settle();
    tab
}

fn linked<'a>(store: &'a Memory, fragment: &str) -> Tab<'a> {
    let mut tab = Tab::open(store, 1);
    tab.send(Event::Link(fragment.into()));
    tab.settle();
    tab
}

#[test]
fn hints_alone_win_every_kind_across_reloads_and_make_its_record() {
    for (kind, size, level) in [
        (Kind::Classic, 4, Level::Easy),
        (Kind::Jigsaw, 6, Level::Medium),
        (Kind::Killer, 6, Level::Medium),
        (Kind::Windoku, 9, Level::Hard),
        (Kind::X, 12, Level::Easy),
    ] {
        for is_automatic in [false, true] {
            let store = Memory::default();
            Switch::AutoCandidates.save(&store, is_automatic).unwrap();
            let mut tab = dealt(&store, kind, size, level);
            let puzzle = tab.play.puzzle();
            for press in (0..1000).take_while(|_| library::wins(&store).is_empty()) {
                if press % 60 == 0 {
                    tab.reload();
                }
                tab.press(Shortcut::Hint);
                tab.settle();
            }
            let Some(Modal::Won(Credit::Recorded(record))) = tab.play.modal() else {
                panic!("no win of {puzzle}");
            };
            assert_eq!((&record.givens, record.level), (&puzzle, Some(level)));
            assert_eq!(tab.play.variety(), Variety { kind, size });
        }
    }
}

#[test]
fn a_small_board_has_no_phantom_cells_or_digits() {
    let store = Memory::default();
    let mut tab = dealt(&store, Kind::Classic, 6, Level::Easy);
    tab.select(Cell::FIRST);
    tab.press(Shortcut::Move(Direction::Up, false));
    assert_eq!(tab.play.selection(), Selection::only(Cell::at(5, 0)));
    tab.press(Shortcut::SelectAll);
    tab.press(Shortcut::Write(Digit::new(7).unwrap(), Mode::Digit));
    assert!(!tab.play.game().is_begun() && tab.play.selection().cells.len() == 36);
    tab.press(Shortcut::Write(Digit::new(9).unwrap(), Mode::Colour));
    tab.press(Shortcut::FillCandidates);
    let board = tab.board();
    tab.reload();
    assert_eq!(tab.board(), board);
    assert!(tab.blanks().iter().all(|&cell| tab.notes(cell).iter().all(|it| it.get() <= 6)));
}

#[test]
fn a_cage_shows_what_can_still_make_its_sum_and_a_selection_its_total() {
    let store = Memory::default();
    let mut tab = linked(&store, KILLER);
    let sums = |tab: &mut Tab, cells: &[(usize, usize)]| {
        let cells: CellSet = cells.iter().map(|&(row, column)| Cell::at(row, column)).collect();
        tab.send(Event::Select(Selection { cells, cursor: cells.first().unwrap() }));
        tab.play.sums().map(|(heading, rest)| heading + &rest)
    };
    assert_eq!(sums(&mut tab, &[(1, 1)]).unwrap(), "8 in 3 cells: 1+3+4");
    assert_eq!(sums(&mut tab, &[(2, 1)]), None);
    assert_eq!(
        sums(&mut tab, &[(0, 0), (0, 1), (2, 0), (2, 1)]).unwrap(),
        "Total 5 and 1 empty cell"
    );
    tab.write(Cell::at(1, 0), Digit::new(3).unwrap(), Mode::Digit);
    assert_eq!(sums(&mut tab, &[(1, 0), (1, 1)]).unwrap(), "Total 3 and 1 empty cell");
    assert_eq!(sums(&mut tab, &[(1, 1)]).unwrap(), "5 left in 2 cells: 1+4");
    assert!(
        tab.write(Cell::at(0, 3), Digit::new(1).unwrap(), Mode::Digit).contains(&Effect::Slipped)
    );
    assert_eq!(sums(&mut tab, &[(0, 2)]).unwrap(), "6 left in 1 cell: no digits fit");
    tab.press(Shortcut::Pause);
    assert!(tab.play.sums().is_none() && tab.play.scene().board.geometry().cages().is_empty());
}

#[test]
fn killers_without_givens_are_told_apart_by_their_cages() {
    let store = Memory::default();
    let mut tab = linked(&store, "k=1.4-k3aaab-gp");
    tab.write(Cell::FIRST, Digit::new(1).unwrap(), Mode::Digit);
    let first = tab.board();
    for (fragment, is_first) in [("k=1.4-k4aaab-gp", false), ("k=1.4-k3aaab-gp", true)] {
        tab.send(Event::Link(fragment.into()));
        tab.settle();
        assert_eq!(tab.board() == first, is_first);
    }
}

#[test]
fn the_days_special_puzzle_is_known_by_its_link() {
    let (here, elsewhere, daily) = (Memory::default(), Memory::default(), Daily::special(TODAY));
    let mut tab = Tab::open(&here, 1);
    tab.send(Event::DealDaily(Some(daily)));
    tab.settle();
    assert_eq!(Daily::of(tab.play.game()), Some(daily));
    let mut friend =
        linked(&elsewhere, &Challenge::new(tab.play.puzzle(), None, None).to_fragment());
    while let Some(chore @ (Question::Rate(_) | Question::Daily(_))) = friend.play.chore() {
        friend.reply(chore);
    }
    assert_eq!(friend.play.game().source, Source::Daily(TODAY));
}

#[test]
fn a_zoomed_board_follows_the_hint() {
    let store = Memory::default();
    let mut tab = dealt(&store, Kind::Classic, 12, Level::Easy);
    tab.select(Cell::at(11, 3));
    assert_eq!(tab.send(Event::Zoom), [Effect::Centre(Cell::at(11, 3))]);
    tab.press(Shortcut::Pause);
    assert_eq!(tab.press(Shortcut::Pause), [Effect::Centre(Cell::at(11, 3))]);
    tab.press(Shortcut::Hint);
    let effects = tab.reply(tab.play.question().unwrap());
    assert!(matches!(effects[..], [Effect::Centre(_)]) && tab.play.scene().is_zoomed);
}

#[test]
fn a_large_board_has_fixed_notes_and_the_players_own_style_comes_back() {
    let store = Memory::default();
    let mut tab = dealt(&store, Kind::Classic, 12, Level::Easy);
    NoteStyle::CornerAndCentre.save(&store).unwrap();
    tab.reload();
    assert_eq!(tab.play.note_style(), NoteStyle::Fixed);
    tab.start(1, Start::AsLeft);
    assert_eq!(tab.play.note_style(), NoteStyle::CornerAndCentre);
}
