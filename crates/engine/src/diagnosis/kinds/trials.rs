//! Solving many setups that differ a little, within one budget.

use crate::{
    rules::{Kind, Setup},
    solver::general::{Budget, OutOfBudget, Solver},
};

/// What building a solver costs for each candidate of the grid, without cages and with them. Most
/// trials end within a few sweeps, so this is much of their cost.
const SETUP_STEPS: [usize; 2] = [2, 12];

/// Keeps the last solver, which serves again as long as only givens change.
#[derive(Default)]
pub struct Trials(Option<Solver>);

impl Trials {
    pub fn solutions(
        &mut self,
        setup: &Setup,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Vec<u8>>, OutOfBudget> {
        budget.check()?;
        let geometry = setup.geometry();
        self.0.take_if(|solver| solver.geometry() != geometry);
        let solver = self.0.get_or_insert_with(|| {
            let steps = SETUP_STEPS[usize::from(geometry.is(Kind::Killer))];
            budget.spend(steps * geometry.size() * geometry.cell_count());
            Solver::new(geometry)
        });
        solver.solutions(setup.digits(), limit, budget)
    }

    /// Whether the setup is known to have no solution.
    pub fn fails(&mut self, setup: &Setup, budget: &mut Budget) -> bool {
        self.solutions(setup, 1, budget).is_ok_and(|found| found.is_empty())
    }
}
