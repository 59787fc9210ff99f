//! Advice on a player's own board.

use ninefold_engine::{
    Level,
    explanation::Explanation,
    game::{Board, Command, Game, NoteKind, Rules, Tally},
    generator,
    grid::{Candidates, Cell, CellSet, Digit, Grid},
    hint::{Advice, advise},
    logic, solver,
};

use crate::solution_of;

struct Player(Game);

impl Player {
    fn new(puzzle: &Grid) -> Self {
        Self(Game::take_over(Board::new(puzzle), Tally::default()))
    }

    fn does(&mut self, command: Command) {
        assert!(self.0.apply(&command, Rules::default()), "{command:?} changed nothing");
    }

    fn notes(&mut self, cell: Cell, digit: Digit) {
        self.does(Command::Note(CellSet::only(cell), NoteKind::Centre, digit));
    }

    fn advice(&self) -> Advice {
        advise(self.0.board())
    }

    /// Takes every hint until one is not a step.
    fn follows_hints(&mut self) -> Vec<Explanation> {
        let mut steps = Vec::new();
        while let Advice::Step(step) = self.advice() {
            let (placements, eliminations) = (step.placements.clone(), step.eliminations.clone());
            self.does(Command::Deduce { placements, eliminations });
            steps.push(step);
        }
        steps
    }
}

fn deal(level: Level) -> Grid {
    generator::generate(level, 3).unwrap()
}

/// An empty cell with several candidates, its right digit and a wrong one that clashes with nothing.
fn open_cell(puzzle: &Grid) -> (Cell, Digit, Digit) {
    let candidates = Candidates::of(puzzle);
    let cell = Cell::all().find(|&cell| candidates[cell].len() > 1).unwrap();
    let right = solution_of(puzzle)[cell].unwrap();
    (cell, right, candidates[cell].without(right).first().unwrap())
}

#[test]
fn hints_finish_every_level_with_or_without_notes_and_never_repeat() {
    for (level, with_notes) in Level::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut player = Player::new(&deal(level));
        if with_notes {
            player.does(Command::FillCandidates);
        }
        let mut struck: Vec<_> =
            player.follows_hints().into_iter().flat_map(|step| step.eliminations).collect();
        assert_eq!(player.advice(), Advice::Complete);
        assert!(player.0.board().digits().is_solved());
        struck.sort_unstable();
        assert!(struck.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_wrong_entry_comes_first() {
    let puzzle = deal(Level::Easy);
    let ((cell, _, digit), mut player) = (open_cell(&puzzle), Player::new(&puzzle));
    player.does(Command::Enter(CellSet::only(cell), digit));
    let (wrong, struck) = (CellSet::only(cell), CellSet::EMPTY);
    assert_eq!(player.advice(), Advice::Mistake { wrong, struck, solution: solution_of(&puzzle) });
}

#[test]
fn a_true_candidate_struck_out_is_a_mistake() {
    let puzzle = deal(Level::Hard);
    let ((cell, right, _), mut player) = (open_cell(&puzzle), Player::new(&puzzle));
    player.does(Command::FillCandidates);
    player.notes(cell, right);
    let (wrong, struck) = (CellSet::EMPTY, CellSet::only(cell));
    assert_eq!(player.advice(), Advice::Mistake { wrong, struck, solution: solution_of(&puzzle) });
}

#[test]
fn a_lone_note_is_offered_before_anything_hidden() {
    let puzzle = deal(Level::Hard);
    let ((cell, right, _), mut player) = (open_cell(&puzzle), Player::new(&puzzle));
    player.notes(cell, right);
    let Advice::Step(step) = player.advice() else { panic!("no step") };
    assert_eq!((step.title.as_str(), step.placements), ("Naked single", vec![(cell, right)]));
}

#[test]
fn without_notes_an_easy_puzzle_gets_the_steps_of_its_walkthrough() {
    let puzzle = deal(Level::Easy);
    assert_eq!(Player::new(&puzzle).follows_hints(), logic::walkthrough(&puzzle));
}

#[test]
fn with_several_solutions_logic_ends_in_a_choice_and_any_choice_is_right() {
    let full = deal(Level::Medium);
    let puzzle = full.restricted_to(full.filled().iter().skip(5).collect());
    let mut player = Player::new(&puzzle);
    player.follows_hints();
    let Advice::Choice { cell, digits } = player.advice() else { panic!("no choice") };
    assert!(digits.len() > 1);
    for digit in digits {
        let mut grid = player.0.board().digits();
        grid[cell] = Some(digit);
        assert!(solver::solve(&grid).solution().is_some());
        for command in [
            Command::Enter(CellSet::only(cell), digit),
            Command::Deduce {
                placements: Vec::new(),
                eliminations: digits.without(digit).iter().map(|other| (cell, other)).collect(),
            },
        ] {
            player.does(command);
            assert!(!matches!(player.advice(), Advice::Mistake { .. }));
            player.0.undo();
        }
    }
}

#[test]
fn an_empty_board_is_a_choice_and_clashing_givens_are_unsolvable() {
    assert!(
        matches!(advise(&Board::default()), Advice::Choice { digits, .. } if digits.len() == 9)
    );
    let clashing = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(advise(&Board::new(&clashing)), Advice::Unsolvable);
}

#[test]
fn a_hint_that_rests_on_the_notes_says_so() {
    let puzzle = deal(Level::Hard);
    let (cell, right, _) = open_cell(&puzzle);
    let mut player = Player::new(&puzzle);
    player.notes(cell, right);
    let Advice::Step(step) = player.advice() else { panic!("no step") };
    assert!(step.why.concat().contains(&format!("The notes in {cell} leave out ")), "{step:?}");
}
