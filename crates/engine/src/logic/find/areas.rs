//! The rule of 45: whole houses have a known total, to set against the cages that lie in them.

use std::collections::BTreeSet;

use super::equation::Equation;
use crate::{
    grid::generic::{Cell, CellSet},
    logic::{choices::pick, position::Position, tables::cells_of},
    topology::{Cage, House, Topology},
};

/// People add up larger blocks of boxes only where those are whole rows or columns.
const MOST_REGIONS: usize = 4;

/// Houses that lie side by side and do not overlap.
pub struct Area<const C: usize> {
    pub houses: Vec<House<C>>,
    pub cells: CellSet<C>,
    /// The cells of the cages with a sum that lie wholly inside.
    enclosed: CellSet<C>,
    /// The cages with a sum that lie partly inside.
    straddlers: Vec<Cage<C>>,
}

/// An area set against some cages. What the cages leave of it, and what they cover beyond it, must
/// make up the difference.
#[derive(Clone, Copy, Debug)]
pub struct Balance<const C: usize> {
    /// The area's index in the tables.
    pub area: usize,
    /// The cells of the cages whose sums are counted.
    pub counted: CellSet<C>,
    /// The empty cells inside the area that are not counted.
    pub innies: CellSet<C>,
    /// The empty cells outside it that are.
    pub outies: CellSet<C>,
}

impl<const C: usize> Area<C> {
    /// The areas worth adding up, those of fewest houses first.
    pub fn all(topology: &Topology<C>) -> Vec<Self> {
        if topology.cages().iter().all(|cage| cage.sum().is_none()) {
            return Vec::new();
        }
        let size = topology.geometry().size();
        let (lines, rest) = topology.houses().split_at(2 * size);
        let (regions, others) = rest.split_at(size);
        // Where cages cover the grid, a long run of lines mostly repeats what the others tell.
        let summed = topology.cages().iter().filter(|cage| cage.sum().is_some());
        let is_covered = summed.map(|cage| cage.cells().len()).sum::<usize>() == size * size;
        let longest = if is_covered { size / 2 } else { size };
        let runs = (1..=longest)
            .flat_map(|count| lines.chunks(size).flat_map(move |it| it.windows(count)));
        let choices = runs.map(<[_]>::to_vec).chain(clusters(regions));
        let mut known = BTreeSet::new();
        let mut areas: Vec<_> = choices
            .chain(others.iter().map(|&house| vec![house]))
            .filter(|houses| known.insert(cells_of(houses.iter().copied())))
            .map(|houses| Self::new(topology, houses))
            .collect();
        areas.sort_by_key(|area| area.houses.len());
        areas
    }

    fn new(topology: &Topology<C>, houses: Vec<House<C>>) -> Self {
        let cells = cells_of(houses.iter().copied());
        let (mut enclosed, mut straddlers) = (CellSet::EMPTY, Vec::new());
        for &cage in topology.cages().iter().filter(|cage| cage.sum().is_some()) {
            if cage.cells().is_subset(cells) {
                enclosed |= cage.cells();
            } else if cage.cells().intersects(cells) {
                straddlers.push(cage);
            }
        }
        Self { houses, cells, enclosed, straddlers }
    }

    /// Visits the ways to count the cages that leave only innies, only outies, or the outies of
    /// one cage against the innies of one other.
    pub fn balances(&self, index: usize, open: CellSet<C>, mut visit: impl FnMut(Balance<C>)) {
        let (inside, outside) = (open & self.cells, open - self.cells);
        let reaching =
            self.straddlers.iter().map(|it| it.cells()).filter(|it| it.intersects(inside));
        // A cage whose outer cells are filled is as good as enclosed.
        let undecided = reaching.clone().filter(|cage| cage.intersects(outside));
        let most = reaching.fold(self.enclosed, CellSet::union);
        let least = undecided.clone().fold(most, |counted, cage| counted - cage);
        let mut count = |counted: CellSet<C>| {
            let (innies, outies) = (inside - counted, outside & counted);
            if !counted.is_empty() {
                visit(Balance { area: index, counted, innies, outies });
            }
        };
        count(least);
        if most != least {
            count(most);
        }
        if undecided.clone().count() == 2 {
            undecided.for_each(|cage| count(least | cage));
        }
    }
}

impl<const C: usize> Balance<C> {
    /// The cages whose sums are counted.
    pub fn cages(self, position: &Position<C>) -> impl Iterator<Item = Cage<C>> {
        let cages = position.tables.topology.cages().iter().copied();
        cages.filter(move |cage| cage.cells().intersects(self.counted))
    }

    /// What this says of the innies and outies.
    pub fn equation(self, position: &Position<C>) -> Equation<C> {
        let (area, grid) = (&position.tables.areas[self.area], position.grid());
        let sums: usize = self.cages(position).filter_map(Cage::sum).sum();
        let total = area.houses.len() * position.tables.digits().sum();
        let wanted = total + grid.sum_of(self.counted - area.cells);
        let known = sums + grid.sum_of(area.cells - self.counted);
        let (added, taken) =
            if wanted >= known { (self.innies, self.outies) } else { (self.outies, self.innies) };
        Equation { added, taken, total: wanted.abs_diff(known) }
    }
}

/// The sets of regions that hang together.
fn clusters<const C: usize>(regions: &[House<C>]) -> impl Iterator<Item = Vec<House<C>>> {
    let adjoin =
        |a: Cell<C>, b: Cell<C>| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let touch = |a: CellSet<C>, b: CellSet<C>| a.iter().any(|a| b.iter().any(|b| adjoin(a, b)));
    let mut clusters: BTreeSet<u16> = (0..regions.len()).map(|at| 1 << at).collect();
    let mut borders = Vec::new();
    for (at, region) in regions.iter().enumerate() {
        let earlier = (0..at).filter(|&other| touch(region.cells(), regions[other].cells()));
        borders.extend(earlier.map(|other| 1 << at | 1 << other));
    }
    for _ in 1..MOST_REGIONS {
        for cluster in clusters.clone() {
            let own = borders.iter().filter(|&&border| border & cluster != 0);
            clusters.extend(own.map(|border| border | cluster));
        }
    }
    clusters.into_iter().map(move |bits| pick(regions, bits).copied().collect())
}
