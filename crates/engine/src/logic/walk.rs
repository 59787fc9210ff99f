//! Following the hints to the end.

use std::iter;

use super::{Tactic, position::Position, step::Step};
use crate::grid::generic::Grid;

/// The forcing steps that a puzzle of another kind may take, in a walkthrough or a rating. The
/// hardest killers would take thousands.
pub const MOST_FORCING_STEPS: usize = 100;

/// Each step, with the position that it is found in. Given the only solution, the walk always
/// reaches it, by the solver's word where it must.
pub fn walk<const C: usize>(
    mut position: Position<C>,
    solution: Option<Grid<C>>,
) -> impl Iterator<Item = (Position<C>, Step<C>)> {
    let mut forced = 0;
    iter::from_fn(move || {
        let may_force = position.tables.is_classic() || forced < MOST_FORCING_STEPS;
        let tactics = Tactic::all().take_while(|tactic| may_force || !tactic.is_forcing());
        let searched = || Step::searched(&position, solution.as_ref()?);
        let (before, step) = (position.clone(), position.first_step(tactics).or_else(searched)?);
        forced += usize::from(step.tactic.is_forcing());
        position.apply(&step);
        Some((before, step))
    })
}
