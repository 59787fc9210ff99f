//! Filling an empty grid at random.
//!
//! The solver could do this, but then tuning it would change the puzzle that a seed deals.

use rand::{Rng, seq::SliceRandom};

use crate::{
    grid::generic::{Cell, CellSet, Digit, Grid, NINE, PerDigit},
    puzzle::{Geometry, Kind},
    topology::Topology,
};

/// A search that has tried this many digits for each cell does better to start afresh.
const TRIES_PER_CELL: usize = 6;

/// A solution of the rules, if a short search finds one. It takes no heed of sums.
pub fn fill(rules: &Geometry, rng: &mut impl Rng) -> Option<Vec<u8>> {
    let rules = with_hidden_windows(rules);
    match Topology::<NINE>::new(&rules) {
        Some(topology) => search(&topology, rng),
        None => search(&Topology::wide(&rules), rng),
    }
}

fn search<const C: usize>(topology: &Topology<C>, rng: &mut impl Rng) -> Option<Vec<u8>> {
    let open = topology.cells();
    let empty = Partial { topology, open, places: PerDigit::filled(open) };
    let full = empty.complete(&mut (TRIES_PER_CELL * open.len()), rng)?;
    Some(topology.bytes(&Grid::from_fn(|cell| full.digits(cell).next())))
}

#[derive(Clone, Copy)]
struct Partial<'a, const C: usize> {
    topology: &'a Topology<C>,
    open: CellSet<C>,
    /// Where each digit is, or could be.
    places: PerDigit<CellSet<C>, C>,
}

impl<const C: usize> Partial<'_, C> {
    fn complete(self, tries: &mut usize, rng: &mut impl Rng) -> Option<Self> {
        if self.open.is_empty() {
            return Some(self);
        }
        let mut choices = self.narrowest_choice();
        choices.shuffle(rng);
        choices.into_iter().find_map(|(cell, digit)| {
            *tries = tries.checked_sub(1)?;
            self.with(cell, digit).complete(tries, rng)
        })
    }

    /// A cell's digits or a digit's places in a house, whichever are the fewest.
    fn narrowest_choice(&self) -> Vec<(Cell<C>, Digit<C>)> {
        // The cells that have at least no digit, one, two and so on.
        let mut at_least = [CellSet::EMPTY; 6];
        at_least[0] = self.open;
        for digit in self.topology.digits() {
            for count in (1..at_least.len()).rev() {
                at_least[count] |= at_least[count - 1] & self.places[digit];
            }
        }
        let cell = at_least.iter().find_map(|&cells| (self.open - cells).first());
        let cell = cell.or(self.open.first()).into_iter();
        let mut choices: Vec<_> =
            cell.flat_map(|cell| self.digits(cell).map(move |digit| (cell, digit))).collect();
        for digit in self.topology.digits() {
            if choices.len() <= 1 {
                break;
            }
            for house in self.topology.houses() {
                let places = self.places[digit] & house.cells();
                if places.is_subset(self.open) && places.len() < choices.len() {
                    choices = places.iter().map(|cell| (cell, digit)).collect();
                }
            }
        }
        choices
    }

    fn digits(&self, cell: Cell<C>) -> impl Iterator<Item = Digit<C>> {
        self.topology.digits().iter().filter(move |&digit| self.places[digit].contains(cell))
    }

    fn with(mut self, cell: Cell<C>, digit: Digit<C>) -> Self {
        self.open.remove(cell);
        self.places.values_mut().iter_mut().for_each(|places| places.remove(cell));
        self.places[digit] -= self.topology.peers(cell);
        self.places[digit].insert(cell);
        self
    }
}

/// The lines between a windoku's windows make further houses, which follow from the others. A
/// search that is told of them fills a large grid far sooner.
fn with_hidden_windows(rules: &Geometry) -> Geometry {
    if !rules.is(Kind::Windoku) || rules.clone().with_windows().as_ref() != Ok(rules) {
        return rules.clone();
    }
    let (size, (width, _)) = (rules.size(), rules.box_shape());
    let band =
        |line: usize| if line.is_multiple_of(width + 1) { width - 1 } else { line / (width + 1) };
    let window = |cell: usize| band(cell / size) * width + band(cell % size);
    let members = |nth| (0..size * size).filter(|&cell| window(cell) == nth).collect();
    rules.clone().with_groups((0..size).map(members)).unwrap_or_else(|_| rules.clone())
}
