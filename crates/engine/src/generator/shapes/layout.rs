//! Regions that change shape by trading cells, and stay connected.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::neighbours;
use crate::rules::Geometry;

#[derive(Clone)]
pub struct Layout {
    size: usize,
    /// Each cell's region.
    pub labels: Vec<usize>,
    /// The most edges that a region may have with others or with the border. Without a limit,
    /// regions turn into thin snakes.
    longest_outline: usize,
}

impl Layout {
    pub fn new(geometry: &Geometry) -> Self {
        let size = geometry.size();
        let labels = (0..geometry.cell_count()).map(|cell| geometry.region_of(cell)).collect();
        // A snake's outline is `2 * size + 2`, and each block of four cells takes 2 from that.
        Self { size, labels, longest_outline: 2 * size + 2 - 2 * ((size - 3) / 4) }
    }

    /// Tries to swap a random cell with one of a neighbouring region for which `may_swap` holds.
    pub fn trade(&mut self, may_swap: impl Fn(usize, usize) -> bool, rng: &mut impl Rng) -> bool {
        let given = rng.random_range(0..self.labels.len());
        let ours = self.labels[given];
        let around = neighbours(self.size, given).map(|next| self.labels[next]);
        let others: Vec<_> = around.filter(|&region| region != ours).collect();
        let Some(&theirs) = others.choose(rng) else { return false };
        let offers = self.cells(theirs).filter(|&cell| {
            may_swap(given, cell) && self.inner(ours, cell).any(|next| next != given)
        });
        let Some(&taken) = offers.collect::<Vec<_>>().choose(rng) else { return false };
        self.labels.swap(given, taken);
        let stands = self.is_shapely(ours, taken) && self.is_shapely(theirs, given);
        if !stands {
            self.labels.swap(given, taken);
        }
        stands
    }

    /// The number of regions that fill a rectangle, as a box or a row does.
    pub fn rectangles(&self) -> usize {
        let span = |region, along: fn(usize, usize) -> usize| {
            let lines = self.cells(region).map(|cell| 1_u32 << along(cell, self.size));
            lines.fold(0, |all, line| all | line).count_ones() as usize
        };
        let area = |region| span(region, |a, b| a / b) * span(region, |a, b| a % b);
        (0..self.size).filter(|&region| area(region) == self.size).count()
    }

    fn cells(&self, region: usize) -> impl Iterator<Item = usize> {
        (0..self.labels.len()).filter(move |&cell| self.labels[cell] == region)
    }

    /// The cell's neighbours within a region.
    fn inner(&self, region: usize, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(self.size, cell).filter(move |&next| self.labels[next] == region)
    }

    fn is_shapely(&self, region: usize, member: usize) -> bool {
        let mut reached = Vec::with_capacity(self.size);
        reached.push(member);
        let (mut outline, mut done) = (4 * self.size, 0);
        while let Some(&cell) = reached.get(done) {
            done += 1;
            for next in self.inner(region, cell) {
                outline -= 1;
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        reached.len() == self.size && outline <= self.longest_outline
    }
}
