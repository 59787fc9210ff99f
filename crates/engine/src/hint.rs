//! What to tell a player who asks for a hint.

use serde::{Deserialize, Serialize};

use crate::{
    explanation::Explanation,
    game::{self, Board},
    grid::{Candidates, Cell, CellSet, DigitSet, Grid},
    logic::{Position, Technique, Uniqueness},
    solver::{self, Verdict},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time, and it is usually a step")]
pub enum Advice {
    /// Entries that are wrong, and cells whose centre notes leave out the right digit.
    Mistake {
        wrong: CellSet,
        struck: CellSet,
        solution: Grid,
    },
    Step(Explanation),
    /// Logic goes no further, because each of these digits leads to a solution.
    Choice {
        cell: Cell,
        digits: DigitSet,
    },
    Complete,
    Unsolvable,
}

/// The first thing that the player should know about this board. The solution serves only to find
/// mistakes: steps come from the digits and the centre notes.
pub fn advise(board: &Board) -> Advice {
    let Some(nearest) = game::nearest_solution(board, None) else { return Advice::Unsolvable };
    let uniqueness = match solver::solve(&board.givens()) {
        Verdict::Unique(_) => Uniqueness::Known,
        _ => Uniqueness::Unknown,
    };
    let (digits, notes) = (board.digits(), board.candidate_notes());
    let position = Position::new(&digits, uniqueness).with_notes(&notes);
    let wrong = digits.filled().filter(|cell| digits[cell] != nearest[cell]);
    // Notes that leave out one solution are no mistake while they allow another.
    let solution = match uniqueness {
        Uniqueness::Unknown if wrong.is_empty() => position.completion().unwrap_or(nearest),
        _ => nearest,
    };
    let struck: CellSet = (solution.digits())
        .filter(|&(cell, digit)| !notes[cell].is_empty() && !notes[cell].contains(digit))
        .map(|(cell, _)| cell)
        .collect();
    if !(wrong | struck).is_empty() {
        return Advice::Mistake { wrong, struck, solution };
    }
    // A cell that shows a single note is plainer than any hidden single.
    let lone_note = position
        .steps(Technique::NakedSingle)
        .into_iter()
        .find(|step| step.placement().is_some_and(|(cell, _)| notes[cell].len() == 1));
    match lone_note.or_else(|| position.next_step()) {
        Some(step) => Advice::Step(step.explain(&position)),
        None => choice(&position, &solution),
    }
}

/// Logic has run out: finds a cell where several digits lead to a solution.
fn choice(position: &Position, solution: &Grid) -> Advice {
    let candidates = position.candidates();
    let mut open: Vec<_> = (!position.grid().filled()).iter().collect();
    open.sort_by_key(|&cell| candidates[cell].len());
    let mut choices = open.iter().map(|&cell| {
        let digits = candidates[cell].filter(|digit| {
            let mut note = Candidates::default();
            note[cell].insert(digit);
            solution[cell] == Some(digit)
                || position.clone().with_notes(&note).completion().is_some()
        });
        (cell, digits)
    });
    let best = choices.clone().find(|(_, digits)| digits.len() > 1).or_else(|| choices.next());
    best.map_or(Advice::Complete, |(cell, digits)| Advice::Choice { cell, digits })
}
