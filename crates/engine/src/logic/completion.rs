use super::{
    find::nested::{self, Survival},
    position::Position,
};
use crate::{
    grid::generic::{DigitSet, Grid},
    solver::general::{Budget, Solver},
};

const SUPPOSITIONS: usize = 20_000;
const SOLVER_STEPS: u64 = 2_000_000;

impl<const C: usize> Position<'_, C> {
    /// A solution that keeps to the candidates, if a short search finds one.
    pub fn completion(&self) -> Option<Grid<C>> {
        // Trial and error is the quicker on a classic board, but loses its way on others.
        if self.tables.is_classic() {
            return match nested::fail(&mut self.clone(), &mut { SUPPOSITIONS }) {
                Err(Survival::Solved(grid)) => Some(*grid),
                Ok(_) | Err(Survival::OutOfBudget) => None,
            };
        }
        let topology = &self.tables.topology;
        let options = |cell| self.grid()[cell].map_or(self.digits(cell), DigitSet::only).bits();
        let candidates: Vec<_> = topology.cells().iter().map(options).collect();
        let budget = &mut Budget::steps(SOLVER_STEPS);
        let found =
            Solver::new(topology.geometry()).solutions_among(&candidates, 1, budget).ok()?;
        found.first().map(|solution| topology.grid(solution))
    }
}
