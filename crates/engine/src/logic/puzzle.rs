//! Questions about a whole puzzle.

use std::{collections::BTreeMap, iter};

use serde::{Deserialize, Serialize};

use super::{Grade, Position, Rating, Step, Uniqueness, rating};
use crate::{
    Level,
    explanation::Explanation,
    grid::Grid,
    solver::{self, Verdict},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub level: Level,
    pub rating: Rating,
    /// What the walkthrough uses, easiest first.
    pub techniques: Vec<Use>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub lesson: String,
    pub count: u32,
}

impl Use {
    /// The count comes first, because some names end in a number.
    pub fn label(&self) -> String {
        format!("{} × {}", self.count, self.name)
    }
}

/// A puzzle's rating, or `None` unless it has exactly one solution.
pub fn rate(puzzle: &Grid) -> Option<Grade> {
    matches!(solver::solve(puzzle), Verdict::Unique(_)).then(|| rating::grade(puzzle))
}

/// A puzzle's rating and techniques, or `None` unless it has exactly one solution.
pub fn assess(puzzle: &Grid) -> Option<Assessment> {
    let rating = rate(puzzle)?.rating;
    let mut counts = BTreeMap::new();
    for (_, step) in walk(Position::new(puzzle, Uniqueness::Known)) {
        *counts.entry(step.technique).or_default() += 1;
    }
    let techniques = counts.into_iter().map(|(technique, count)| Use {
        name: technique.name().into(),
        lesson: technique.lesson().into(),
        count,
    });
    Some(Assessment { level: rating.level(), rating, techniques: techniques.collect() })
}

/// Every step to the solution. With several solutions the steps end where logic does, and with none
/// there are no steps.
pub fn walkthrough(puzzle: &Grid) -> Vec<Explanation> {
    let uniqueness = match solver::solve(puzzle) {
        Verdict::Unique(_) => Uniqueness::Known,
        Verdict::Multiple(_) => Uniqueness::Unknown,
        Verdict::Conflict(_) | Verdict::Unsolvable => return Vec::new(),
    };
    walk(Position::new(puzzle, uniqueness))
        .map(|(position, step)| step.explain(&position))
        .collect()
}

/// Each step, with the position that it is found in.
fn walk(mut position: Position) -> impl Iterator<Item = (Position, Step)> {
    iter::from_fn(move || {
        let (before, step) = (position.clone(), position.next_step()?);
        position.apply(&step);
        Some((before, step))
    })
}
