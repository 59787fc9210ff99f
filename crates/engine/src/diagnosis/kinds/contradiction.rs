use serde::{Deserialize, Serialize};

use super::{
    Fix, STEPS,
    clue::{Clue, keeping},
    ranking, repair,
    shrink::shrink,
    trials::Trials,
};
use crate::{
    rules::{Geometry, HouseName, Setup},
    solver::general::{Budget, Solver},
};

/// Why a setup has no solution: givens and cages that have none together, or else houses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contradiction {
    /// The cells of the givens at fault.
    pub givens: Vec<usize>,
    /// The cages at fault.
    pub cages: Vec<usize>,
    /// Houses that no digits fit, whatever the clues. Rows and columns go without saying.
    pub houses: Vec<HouseName>,
    /// Single changes that leave exactly one solution, the likeliest first.
    pub fixes: Vec<Fix>,
    /// Whether every change was tried before the budget ran out.
    pub is_complete: bool,
}

impl Contradiction {
    /// `None` if the setup has a solution, or if the budget is too small to tell.
    pub fn of(setup: &Setup) -> Option<Self> {
        let (budget, mut trials) = (&mut Budget::steps(STEPS), Trials::default());
        let clashes = setup.geometry().clashes(setup.digits());
        let mut clues = Clue::all(setup);
        if !clashes.is_empty() {
            clues.retain(|clue| clue.touches(setup, &clashes));
        } else if !trials.fails(setup, budget) {
            return None;
        }
        let fails = |clues: &[Clue], budget: &mut Budget| {
            let fewer = keeping(setup, clues);
            if clashes.is_empty() {
                trials.fails(&fewer, budget)
            } else {
                !fewer.geometry().clashes(fewer.digits()).is_empty()
            }
        };
        let clues = budget.share(STEPS / 4, |budget| shrink(clues, budget, fails));
        let houses = match clues[..] {
            [] => unfillable_houses(keeping(setup, &[]).geometry(), budget),
            _ => Vec::new(),
        };
        // Changing a clue outside the contradiction would leave it standing.
        let (fixes, is_complete) = repair::fixes(setup, &clues, budget);
        Some(Self {
            givens: clues.iter().filter_map(|clue| clue.given()).collect(),
            cages: clues.iter().filter_map(|clue| clue.cage()).collect(),
            houses,
            fixes: budget.share(STEPS / 4, |budget| ranking::ranked(setup, fixes, budget)),
            is_complete,
        })
    }

    /// The cells to highlight, in reading order.
    pub fn cells(&self, setup: &Setup) -> Vec<usize> {
        let geometry = setup.geometry();
        let houses = geometry.houses().into_iter().filter(|(name, _)| self.houses.contains(name));
        let mut cells = self.givens.clone();
        cells.extend(self.cage_cells(geometry).flatten());
        cells.extend(houses.flat_map(|(_, cells)| cells));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// A sentence without its full stop. A cage goes by its first cell, where its sum is printed.
    pub fn words(&self, setup: &Setup) -> String {
        let geometry = setup.geometry();
        let cages = self.cage_cells(geometry).map(|cells| cells[0]).collect();
        let named = |(noun, cells): (&str, Vec<usize>)| {
            let ending = if cells.len() == 1 { "" } else { "s" };
            (!cells.is_empty()).then(|| format!("{noun}{ending} at {}", geometry.name_cells(cells)))
        };
        let clues = [("given", self.givens.clone()), ("cage", cages)];
        let clues: Vec<_> = clues.into_iter().filter_map(named).collect();
        let mut words = match self.givens.len() + self.cages.len() {
            0 if self.houses.is_empty() => "No digits fit these extra regions".to_owned(),
            0 => {
                let houses: Vec<_> = self.houses.iter().map(HouseName::to_string).collect();
                format!("No digits fit the shapes of {}, whatever the givens", houses.join(", "))
            }
            1 => format!("The {} cannot be right", clues[0]),
            _ => format!("The {} cannot all be right", clues.join(" and the ")),
        };
        if let Some(total) = geometry.total_of_sums().filter(|_| !geometry.sums_add_up()) {
            let needed = geometry.total_of_digits();
            words = format!("The sums add up to {total}, not {needed}. {words}");
        }
        words
    }

    fn cage_cells<'a>(&self, geometry: &'a Geometry) -> impl Iterator<Item = &'a [usize]> {
        self.cages.iter().filter_map(|&cage| Some(geometry.cages().get(cage)?.cells()))
    }
}

fn unfillable_houses(geometry: &Geometry, budget: &mut Budget) -> Vec<HouseName> {
    let houses = geometry.houses();
    let lines = 2 * geometry.size();
    let fails = |others: &[usize], budget: &mut Budget| {
        let kept = (0..lines).chain(others.iter().copied()).map(|house| houses[house].1.clone());
        let solver = Solver::with_houses(geometry, kept.collect());
        solver.solutions_among(&[], 1, budget).is_ok_and(|found| found.is_empty())
    };
    let needed = shrink((lines..houses.len()).collect(), budget, fails);
    needed.into_iter().map(|house| houses[house].0).collect()
}
