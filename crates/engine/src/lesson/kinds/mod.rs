//! Lessons on the tactics that only the other kinds have.

mod exercise;
mod texts;

pub use exercise::Exercise;

pub use super::attempt::Attempt;
use crate::{Level, logic::Tactic, puzzle::Kind};

#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The form of the tactic that the exercises show.
    pub tactic: Tactic,
    /// The kind of 9x9 that they show it in.
    pub kind: Kind,
    /// The level of those puzzles.
    pub level: Level,
    pub title: &'static str,
    /// The pattern in a few words.
    pub gist: &'static str,
    /// Why it works.
    pub idea: &'static str,
    /// How to find it.
    pub search: &'static str,
}

/// The lessons under their headings, in the order to learn them.
pub const CHAPTERS: &[(&str, &[Lesson])] = &[
    ("Killer cages", texts::CAGES),
    ("The rule of 45", texts::RULE_OF_45),
    ("Diagonals, windows and regions", texts::SHAPES),
];

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|&(_, lessons)| lessons)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name() == name)
    }

    pub const fn name(&self) -> &'static str {
        self.tactic.lesson()
    }
}
