use serde::{Deserialize, Serialize};

use super::attempt::{self, Key};
use crate::{
    explanation::Explanation,
    game::{Board, Origin},
    grid::{Candidates, Cell, Digit, Grid},
    logic::{Position, Technique, Uniqueness},
    solver,
};

/// A line for each lesson: its name, and two puzzles. `examples/lesson_puzzles.rs` finds them.
const PUZZLES: &str = include_str!("puzzles.tsv");

/// A position in which a technique is the next step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub board: Board,
    /// The simplest use of the technique here.
    pub answer: Explanation,
    /// Other uses, which the player may find instead.
    pub(super) alternatives: Vec<Explanation>,
    pub(super) candidates: Candidates,
    pub(super) solution: Grid,
}

/// How a player's answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt<'a> {
    Right(&'a Explanation),
    /// It agrees with the solution, but this technique does not show it.
    Unproven,
    Wrong,
    /// The digit is not a candidate in that cell.
    Absent,
}

impl Exercise {
    /// The named lesson's worked example, and its practice position.
    pub fn of_lesson(name: &str) -> Option<[Self; 2]> {
        let line = PUZZLES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'))?;
        let (example, practice) = line.split_once('\t')?;
        let technique = super::Lesson::named(name)?.technique;
        let reach = |puzzle: &str| Self::first_use(technique, &puzzle.parse().ok()?);
        Some([reach(example)?, reach(practice)?])
    }

    /// Follows the hints until they come to the technique.
    fn first_use(technique: Technique, givens: &Grid) -> Option<Self> {
        let mut position = Position::new(givens, Uniqueness::Known);
        let mut step = position.next_step()?;
        while step.technique() != technique {
            position.apply(&step);
            step = position.next_step()?;
        }
        Some(Self {
            board: Board::new(givens).overlaid(position.grid(), Origin::Entered),
            answer: step.explain(&position),
            alternatives: position
                .steps(technique)
                .iter()
                .map(|step| step.explain(&position))
                .collect(),
            candidates: *position.candidates(),
            solution: *solver::solve(givens).solution()?,
        })
    }

    /// Whether the task is to place a digit, and not to remove a candidate.
    pub fn is_placing(&self) -> bool {
        !self.answer.placements.is_empty()
    }

    pub fn judge(&self, cell: Cell, digit: Digit) -> Attempt<'_> {
        let Self { answer, alternatives, candidates, solution, .. } = self;
        let key = Key { answer, alternatives, candidates, solution };
        match key.judge(cell, digit) {
            attempt::Attempt::Right(step) => Attempt::Right(step),
            attempt::Attempt::Unproven => Attempt::Unproven,
            attempt::Attempt::Wrong => Attempt::Wrong,
            attempt::Attempt::Absent => Attempt::Absent,
        }
    }
}
