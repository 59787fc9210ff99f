use serde::{Deserialize, Serialize};

use super::{Attempt, Lesson};
use crate::{
    explanation::wide::Explanation,
    generator::kinds::generate,
    grid::{
        generic::NINE,
        wide::{Candidates, Cell, Digit, Grid},
    },
    lesson::attempt::Key,
    logic::{Uniqueness, position::Position, tables::Tables, walk::walk},
    puzzle::Setup,
};

/// Even the rarest tactic turns up in one dealt puzzle of a few.
const SEEDS: u64 = 200;
/// A first example should not take more letters than this to explain.
const LONGEST_REASON: usize = 400;

/// A position in which a tactic is the next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub puzzle: Setup,
    /// The givens, and the digits that earlier steps placed.
    pub digits: Grid,
    /// The candidates that earlier steps left.
    pub candidates: Candidates,
    /// The simplest use of the tactic here.
    pub answer: Explanation,
    /// Other uses, which the player may find instead.
    alternatives: Vec<Explanation>,
    solution: Grid,
}

impl Exercise {
    /// The named lesson's worked example, and its practice position. They come from the first
    /// seeds whose puzzles show the tactic plainly.
    pub fn of_lesson(name: &str) -> Option<[Self; 2]> {
        let lesson = Lesson::named(name)?;
        let mut exercises = (0..SEEDS).filter_map(|seed| Self::plain_use(lesson, seed));
        Some([exercises.next()?, exercises.next()?])
    }

    fn plain_use(lesson: &Lesson, seed: u64) -> Option<Self> {
        let puzzle = generate(lesson.kind, 9, lesson.level, seed).ok()?;
        let tables = Tables::<NINE>::new(puzzle.geometry());
        let start =
            Position::new(&tables, &tables.topology.grid(puzzle.digits()), Uniqueness::Known);
        let solution = start.completion()?.resized();
        let uses = walk(start, None).filter(|(_, step)| step.tactic() == lesson.tactic);
        let mut told = uses.map(|(position, step)| (step.explain(&position), position));
        let (answer, position) = told.find(|(it, _)| it.why.concat().len() <= LONGEST_REASON)?;
        let alternatives = position.steps(lesson.tactic).into_iter();
        Some(Self {
            digits: position.grid().resized(),
            candidates: position.candidates().resized(),
            answer: answer.widened(),
            alternatives: alternatives.map(|step| step.explain(&position).widened()).collect(),
            solution,
            puzzle,
        })
    }

    /// Whether the task is to place a digit, and not to remove a candidate.
    pub fn is_placing(&self) -> bool {
        !self.answer.placements.is_empty()
    }

    pub fn judge(&self, cell: Cell, digit: Digit) -> Attempt<'_> {
        let Self { answer, alternatives, candidates, solution, .. } = self;
        Key { answer, alternatives, candidates, solution }.judge(cell, digit)
    }
}

impl From<crate::lesson::Exercise> for Exercise {
    fn from(classic: crate::lesson::Exercise) -> Self {
        Self {
            puzzle: classic.board.puzzle(),
            digits: classic.board.digits().resized(),
            candidates: classic.candidates.resized(),
            answer: classic.answer.widened(),
            alternatives: classic
                .alternatives
                .into_iter()
                .map(crate::explanation::Explanation::widened)
                .collect(),
            solution: classic.solution.resized(),
        }
    }
}
