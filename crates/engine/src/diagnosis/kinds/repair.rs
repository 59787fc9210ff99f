//! Finding the single changes that leave one solution.

use super::{
    Fix,
    clue::{Clue, keeping},
    trials::Trials,
};
use crate::{rules::Setup, solver::general::Budget};

/// Trials differ a thousandfold in cost, so each round gives the undecided ones a larger share.
const FIRST_SHARE: u64 = 200_000;
const GROWTH: u64 = 4;
/// If the setup has fewer solutions than this without a clue, they tell what each change leaves.
const FEW: usize = 16;

/// The fixes among the changes to these clues, and whether all were tried.
pub fn fixes(setup: &Setup, suspects: &[Clue], budget: &mut Budget) -> (Vec<Fix>, bool) {
    let mut trials = Trials::default();
    let mut solutions = |setup: &Setup, limit, share, budget: &mut Budget| {
        budget.share(share, |budget| trials.solutions(setup, limit, budget)).ok()
    };
    let (mut fixes, mut undecided) = (Vec::new(), Vec::new());
    for &clue in suspects {
        let changes = Fix::all(setup, clue).into_iter();
        let changes = changes.filter_map(|fix| Some((fix, fix.applied_to(setup)?)));
        let changes: Vec<_> = changes.filter(|(_, it)| it.geometry().sums_add_up()).collect();
        let mut others = Clue::all(setup);
        others.retain(|&other| other != clue);
        let without = (changes.len() > 1)
            .then(|| solutions(&keeping(setup, &others), FEW, FIRST_SHARE, budget))
            .flatten();
        let Some(without) = without.filter(|found| found.len() < FEW) else {
            undecided.extend(changes);
            continue;
        };
        let left = |fixed: &Setup| without.iter().filter(|it| fixed.is_solved_by(it)).count();
        fixes.extend(changes.iter().filter(|(_, fixed)| left(fixed) == 1).map(|(fix, _)| fix));
    }
    let mut share = FIRST_SHARE;
    while !undecided.is_empty() && !budget.is_used_up() {
        undecided.retain(|(fix, fixed)| {
            let found = solutions(fixed, 2, share, budget);
            fixes.extend(found.as_ref().filter(|found| found.len() == 1).map(|_| fix));
            found.is_none()
        });
        share *= GROWTH;
    }
    (fixes, undecided.is_empty())
}
