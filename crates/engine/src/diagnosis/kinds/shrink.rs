//! Narrowing a contradiction down to the parts that it needs.

use crate::solver::general::Budget;

/// A trial gets this share of the budget. One that runs out keeps its part, which favours the
/// contradictions that are easy to see.
const SHARES: u64 = 20;

/// Drops each part without which `still_fails` is known to hold. What remains depends on the order,
/// so this keeps the smaller of two tries.
pub fn shrink<T: Copy + Ord>(
    parts: Vec<T>,
    budget: &mut Budget,
    mut still_fails: impl FnMut(&[T], &mut Budget) -> bool,
) -> Vec<T> {
    let backwards = parts.iter().rev().copied().collect();
    let first = in_order(parts, budget, &mut still_fails);
    let second = in_order(backwards, budget, &mut still_fails);
    let mut smaller = if second.len() < first.len() { second } else { first };
    smaller.sort_unstable();
    smaller
}

/// Long runs are tried first, as most parts are usually beside the point.
fn in_order<T: Copy>(
    mut parts: Vec<T>,
    budget: &mut Budget,
    mut still_fails: impl FnMut(&[T], &mut Budget) -> bool,
) -> Vec<T> {
    let (share, mut run) = (budget.left() / SHARES, parts.len());
    while run > 0 {
        let mut start = 0;
        while start < parts.len() && !budget.is_used_up() {
            let rest = [&parts[..start], &parts[parts.len().min(start + run)..]].concat();
            if budget.share(share, |budget| still_fails(&rest, budget)) {
                parts = rest;
            } else {
                start += run;
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(4) };
    }
    parts
}
