//! Finding the single changes that leave one solution.

use super::{
    Fix,
    clue::{Clue, keeping},
    count,
};
use crate::{rules::Setup, solver::general::Budget};

/// Trials differ a thousandfold in cost, so each round gives the undecided ones a larger share.
const FIRST_SHARE: u64 = 100_000;
const GROWTH: u64 = 4;

enum Trial {
    /// If the setup fails without the clue, no change to it helps.
    Without(Clue),
    Change(Fix),
}

/// The fixes among the changes to these clues, and whether all were tried.
pub fn fixes(setup: &Setup, suspects: &[Clue], budget: &mut Budget) -> (Vec<Fix>, bool) {
    let mut trials: Vec<_> = suspects.iter().rev().copied().map(Trial::Without).collect();
    let (mut fixes, mut share) = (Vec::new(), FIRST_SHARE);
    while !trials.is_empty() && !budget.is_used_up() {
        let mut undecided = Vec::new();
        while let Some(trial) = trials.pop() {
            let mut count = |setup, limit| budget.share(share, |it| count(&setup, limit, it));
            match trial {
                Trial::Without(clue) => {
                    let mut others = Clue::all(setup);
                    others.retain(|&other| other != clue);
                    if count(keeping(setup, &others), 1) != Ok(0) {
                        trials.extend(Fix::all(setup, clue).into_iter().map(Trial::Change));
                    }
                }
                Trial::Change(fix) => match fix.applied_to(setup).map(|fixed| count(fixed, 2)) {
                    Some(Ok(1)) => fixes.push(fix),
                    Some(Err(_)) => undecided.push(trial),
                    Some(Ok(_)) | None => {}
                },
            }
        }
        (trials, share) = (undecided, share * GROWTH);
    }
    (fixes, trials.is_empty())
}
