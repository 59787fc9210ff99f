//! A geometry's rules, and some that follow from them, in the form that a sweep reads.

use super::{
    equations::{Equation, innies_and_outies},
    vector::Vector,
};
use crate::rules::{Geometry, combinations};

/// Longer equations, or more of them, cost a sweep more than they save.
const MOST_TERMS: usize = 8;
const EQUATIONS_PER_ROW: usize = 3;
/// The cells and combinations that a sweep gets through in one step of a budget.
const ITEMS_PER_STEP: usize = 5;

/// Cells in which no digit repeats.
#[derive(Clone, Debug)]
pub struct Set {
    pub cells: Vec<u8>,
    pub contents: Contents,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Every,
    Any,
    /// The combinations that make a sum.
    OneOf(Vec<Vector>),
}

/// Two sets that share several cells, and the cells that each has to itself.
#[derive(Clone, Debug)]
pub struct Overlap {
    pub sets: [usize; 2],
    pub rests: [Vec<u8>; 2],
}

#[derive(Clone, Debug)]
pub struct Model {
    pub(super) cells: usize,
    /// A bit for each digit.
    pub(super) digits: i16,
    pub(super) sets: Vec<Set>,
    pub(super) overlaps: Vec<Overlap>,
    pub(super) equations: Vec<Equation>,
    /// The cells that are in some equation.
    pub(super) counted: Vec<u8>,
    /// The cells of each set and then of each equation, which is the order of a sweep.
    pub(super) scopes: Vec<Vec<u8>>,
    /// What a sweep costs.
    pub steps: usize,
}

impl Model {
    pub fn new(geometry: &Geometry, houses: &[Vec<usize>]) -> Self {
        let size = geometry.size();
        let digits = u16::MAX >> (16 - size);
        let set = |cells: Vec<u8>, sum: Option<usize>| {
            let contents = match sum {
                Some(sum) => Contents::OneOf(
                    (combinations(cells.len(), size, sum).into_iter())
                        .map(|combination| Vector::splat(combination as i16))
                        .collect(),
                ),
                None if cells.len() == size => Contents::Every,
                None => Contents::Any,
            };
            Set { cells, contents }
        };
        let bytes = |cells: &[usize]| cells.iter().map(|&cell| cell as u8).collect();
        let groups = geometry.groups().iter().filter(|group| group.len() < size);
        let mut sets: Vec<_> = (houses.iter().chain(groups).map(|cells| set(bytes(cells), None)))
            .chain(geometry.cages().iter().map(|cage| set(bytes(cage.cells()), cage.sum())))
            .collect();
        let membership = Membership::of(&sets);
        let overlaps = membership.overlaps(&sets);

        let mut equations = Vec::new();
        for equation in innies_and_outies(geometry, houses, size.max(MOST_TERMS)) {
            let is_distinct = equation.taken.is_empty() && membership.all_differ(&equation.added);
            if is_distinct && (1..size).contains(&equation.terms()) {
                sets.push(set(equation.added, Some(equation.total.max(0) as usize)));
            } else if !is_distinct || equation.terms() == 0 {
                equations.push(equation);
            }
        }
        equations.retain(|equation| equation.terms() <= MOST_TERMS);
        equations.truncate(EQUATIONS_PER_ROW * size);

        let scopes: Vec<_> = (sets.iter().map(|set| set.cells.clone()))
            .chain(equations.iter().map(|it| [&it.added[..], &it.taken].concat()))
            .collect();
        let mut counted = scopes[sets.len()..].concat();
        counted.sort_unstable();
        counted.dedup();
        let (cells, digits) = (size * size, digits as i16);
        let mut model =
            Self { cells, digits, sets, overlaps, equations, counted, scopes, steps: 0 };
        model.steps = model.items().div_ceil(ITEMS_PER_STEP);
        model
    }

    fn items(&self) -> usize {
        let combinations = |set: &Set| match &set.contents {
            Contents::OneOf(combinations) => combinations.len() / 2,
            Contents::Every | Contents::Any => 0,
        };
        self.scopes.iter().map(Vec::len).sum::<usize>()
            + self.sets.iter().map(combinations).sum::<usize>()
            + self.overlaps.iter().flat_map(|it| &it.rests).map(Vec::len).sum::<usize>() / 2
            + 5 * self.counted.len()
            + 4 * self.cells
    }
}

/// For each cell, the sets that it lies in.
struct Membership(Vec<Vec<usize>>);

impl Membership {
    fn of(sets: &[Set]) -> Self {
        let mut lists = vec![Vec::new(); 256];
        for (index, set) in sets.iter().enumerate() {
            set.cells.iter().for_each(|&cell| lists[usize::from(cell)].push(index));
        }
        Self(lists)
    }

    fn sets_of(&self, cell: u8) -> &[usize] {
        &self.0[usize::from(cell)]
    }

    fn all_differ(&self, cells: &[u8]) -> bool {
        let differ =
            |one, other| self.sets_of(one).iter().any(|it| self.sets_of(other).contains(it));
        cells
            .iter()
            .enumerate()
            .all(|(at, &one)| cells[..at].iter().all(|&other| differ(one, other)))
    }

    fn overlaps(&self, sets: &[Set]) -> Vec<Overlap> {
        let rest = |own: usize, other| {
            let is_own = |cell: &u8| !self.sets_of(*cell).contains(&other);
            sets[own].cells.iter().copied().filter(is_own).collect()
        };
        let mut overlaps = Vec::new();
        for (one, set) in sets.iter().enumerate() {
            let met = set.cells.iter().flat_map(|&cell| self.sets_of(cell));
            let mut met: Vec<_> = met.copied().filter(|&other| other < one).collect();
            met.sort_unstable();
            for other in met.chunk_by(usize::eq).filter(|run| run.len() > 1).map(|run| run[0]) {
                let rests = [rest(one, other), rest(other, one)];
                overlaps.push(Overlap { sets: [one, other], rests });
            }
        }
        overlaps
    }
}
