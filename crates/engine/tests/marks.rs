//! Coloured candidates and links, and moves that are made of several commands.

use ninefold_engine::{
    game::{Game, Ink, Mark, NoteKind, Rules, Source, generic::Command, starter},
    grid::{Cell, CellSet, Digit},
    save::{SaveError, SavedGame},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

// Frozen: players have saves like it, so it must open in every release.
const GAME_V2: &str = include_str!("../../../tests/saves/game-v2.json");

fn end(cell: usize, digit: u8) -> (Cell, Digit) {
    (Cell::new(cell).unwrap(), Digit::new(digit).unwrap())
}

fn tint(ink: Ink, cell: usize, digit: u8) -> Mark {
    Mark::new(ink, end(cell, digit), end(cell, digit)).unwrap()
}

fn new_game() -> Game {
    Game::new(&starter(1), None, Source::Own)
}

#[test]
fn a_version_2_game_opens_whole() {
    let mut game = SavedGame::read(GAME_V2).unwrap().game;
    let expected = [
        Mark::new(Ink::Weak, end(0, 1), end(18, 1)).unwrap(),
        tint(Ink::Blue, 0, 5),
        Mark::new(Ink::Strong, end(9, 5), end(0, 5)).unwrap(),
        tint(Ink::Amber, 9, 5),
    ];
    assert_eq!((game.marks(), game.time_to_beat), (&expected[..], Some(252)));
    assert_eq!(SavedGame::write(&game, 1_798_380_000_000), GAME_V2.trim());
    assert!(game.redo());
    while game.undo() {}
    assert_eq!(game.marks(), []);
}

#[test]
fn a_mark_that_makes_no_sense_damages_the_save() {
    for word in
        ["S5:0", "B5:0-5:9", "S5:0-5:0", "B0:0", "B5:81", "Q5:0", "S5:0-5:9-5:18", "Bé", "A5:0"]
    {
        let text = GAME_V2.replace("W1:0-1:18", word);
        assert_eq!(SavedGame::read(&text), Err(SaveError::Damaged), "{word}");
    }
}

#[test]
fn only_a_game_with_marks_needs_version_2() {
    let mut game = new_game();
    let is_version_1 = |game: &Game| SavedGame::write(game, 0).starts_with(r#"{"version":1,"#);
    assert!(is_version_1(&game));
    game.mark(&[tint(Ink::Blue, 0, 5)]);
    game.undo();
    assert!(!is_version_1(&game), "Redo still holds the mark");
    game.perform(&Command::FillCandidates, Rules::default());
    assert!(is_version_1(&game));
}

#[test]
fn a_mark_replaces_another_ink_and_goes_when_it_is_repeated_or_cleared() {
    let mut game = new_game();
    game.mark(&[tint(Ink::Blue, 0, 5), tint(Ink::Blue, 1, 5)]);
    game.mark(&[tint(Ink::Amber, 0, 5)]);
    assert_eq!(game.marks(), [tint(Ink::Amber, 0, 5), tint(Ink::Blue, 1, 5)]);
    game.mark(&[tint(Ink::Amber, 0, 5)]);
    assert_eq!(game.marks(), [tint(Ink::Blue, 1, 5)]);
    game.perform(&Command::Clear, Rules::default());
    assert_eq!(game.marks(), []);
    game.undo();
    assert!(!game.unmark(CellSet::only(Cell::FIRST)) && game.unmark(CellSet::ALL));
    assert_eq!(game.marks(), []);
}

#[test]
fn any_run_of_marks_and_amended_moves_is_saved_and_undone_exactly() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let mut game = new_game();
    let mut past = vec![(game.board().clone(), Vec::new())];
    for _ in 0..1500 {
        let [from, to] = [(); 2].map(|()| end(rng.random_range(0..12), rng.random_range(1..4)));
        let (cells, ink) = (CellSet::only(from.0), Ink::ALL[rng.random_range(0..5)]);
        let command = match rng.random_range(0..12) {
            0 => Command::Clear,
            1..4 => Command::Enter(cells, from.1),
            4..7 => Command::Erase(cells),
            _ => Command::Note(cells, NoteKind::Centre, from.1),
        };
        let mark = Mark::new(ink, from, if ink.is_link() { to } else { from });
        let is_new_move = match rng.random_range(0..6) {
            0 => {
                past.truncate(past.len() - usize::from(game.undo()));
                false
            }
            1 => game.perform(&command, Rules::default()),
            2 => {
                let has_changed = game.amend(&command, Rules::default());
                if has_changed && command != Command::Clear && past.len() > 1 {
                    past.pop();
                }
                has_changed
            }
            3 => game.unmark(cells),
            _ => game.mark(mark.as_slice()),
        };
        let now = (game.board().clone(), game.marks().to_vec());
        if is_new_move {
            past.push(now.clone());
        }
        assert_eq!(past.last(), Some(&now));
        if rng.random_ratio(1, 30) {
            assert_eq!(SavedGame::read(&SavedGame::write(&game, 0)).unwrap().game, game);
        }
    }
}

#[test]
fn filling_hides_a_corner_note_only_where_notes_are_tidied() {
    for tidy_notes in [false, true] {
        let (mut game, rules) = (new_game(), Rules { tidy_notes });
        let givens = game.board().givens();
        let cell = (!givens.filled()).first().unwrap();
        let taken = givens.seen_from(cell).first().unwrap();
        game.perform(&Command::Note(CellSet::only(cell), NoteKind::Corner, taken), rules);
        game.perform(&Command::FillCandidates, rules);
        assert_eq!(game.board()[cell].visible_corner().contains(taken), !tidy_notes);
        assert_eq!(game.board()[cell].visible_centre(), !givens.seen_from(cell));
    }
}
