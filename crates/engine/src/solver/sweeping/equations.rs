//! The rule of 45: houses have a known total, so the cells by which cages miss them have one too.

use crate::rules::Geometry;

/// The digits of `added`, less those of `taken`, come to `total`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    pub added: Vec<u8>,
    pub taken: Vec<u8>,
    pub total: i16,
}

impl Equation {
    pub const fn terms(&self) -> usize {
        self.added.len() + self.taken.len()
    }
}

/// The equations of at most `most_terms` cells that tell anything, the shortest first.
pub fn innies_and_outies(
    geometry: &Geometry,
    houses: &[Vec<usize>],
    most_terms: usize,
) -> Vec<Equation> {
    let size = geometry.size();
    let summed = geometry.cages().iter().filter_map(|cage| Some((cage.cells(), cage.sum()?)));
    let summed: Vec<_> = summed.collect();
    if summed.is_empty() {
        return Vec::new();
    }
    let equation = |area: Vec<usize>| {
        let mut total = (area.len() * size * (size + 1) / 2) as i16;
        let mut signs = [0_i8; 256];
        area.iter().flat_map(|&house| &houses[house]).for_each(|&cell| signs[cell] = 1);
        for &(cells, sum) in &summed {
            if 2 * cells.iter().filter(|&&cell| signs[cell] == 1).count() > cells.len() {
                for &cell in cells {
                    signs[cell] -= 1;
                }
                total -= sum as i16;
            }
        }
        let signs = &signs[..size * size];
        let terms = signs.iter().filter(|&&sign| sign != 0).count();
        (terms <= most_terms && (terms, total) != (0, 0)).then(|| {
            let first = signs.iter().copied().find(|&sign| sign != 0).unwrap_or(1);
            let with = |sign| (0..=u8::MAX).zip(signs).filter(move |(_, it)| **it == sign);
            let [added, taken] = [first, -first].map(|sign| with(sign).map(|it| it.0).collect());
            Equation { added, taken, total: total * i16::from(first) }
        })
    };
    let mut equations: Vec<_> = areas(size, houses.len()).filter_map(equation).collect();
    equations.sort_by(|one, other| one.terms().cmp(&other.terms()).then_with(|| one.cmp(other)));
    equations.dedup();
    equations
}

/// Lists of houses that share no cell: runs of rows or columns, up to three regions, or any one.
fn areas(size: usize, houses: usize) -> impl Iterator<Item = Vec<usize>> {
    let runs = move |first: usize| {
        let end = first / size * size + size;
        (first..end).map(move |last| (first..=last).collect())
    };
    let later = move |region: usize| region + 1..3 * size;
    let regions = move |first| {
        later(first).flat_map(move |second| {
            // A larger grid has too many triples to be worth their time.
            let triples = later(second)
                .filter(move |_| size <= 9)
                .map(move |third| vec![first, second, third]);
            triples.chain([vec![first, second]])
        })
    };
    ((0..2 * size).flat_map(runs))
        .chain((2 * size..3 * size).flat_map(regions))
        .chain((2 * size..houses).map(|house| vec![house]))
}
