//! Seeded families of inputs that nobody would publish, and that a search finds hard.

use ninefold_engine::{
    generator::shapes::{self, CageStyle},
    puzzle::{Cage, Geometry, Setup},
    solver::general::{Budget, Solver},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng, seq::IteratorRandom};

/// `None` where the random choices led nowhere.
type Family = fn(Geometry, &mut Rng) -> Option<Setup>;

pub const FAMILIES: [(&str, Family); 9] = [
    ("random regions", |rules, rng| Some(Setup::empty(regions(rules, rng)))),
    ("random regions, X", |rules, rng| Some(Setup::empty(regions(rules.with_diagonals(), rng)))),
    ("random regions and givens", |rules, rng| givens(regions(rules, rng), rng)),
    ("random givens, X", |rules, rng| givens(rules.with_diagonals(), rng)),
    ("random givens, X windoku", |rules, rng| {
        givens(rules.with_diagonals().with_windows().ok()?, rng)
    }),
    ("random cages", |rules, rng| killer(rules, 1.0, &[], rng)),
    ("few sums", |rules, rng| killer(rules, rng.random_range(0.2..0.8), &[], rng)),
    ("few sums, one wrong", |rules, rng| killer(rules, rng.random_range(0.5..0.95), &[2], rng)),
    ("wrong sums that cancel", |rules, rng| killer(rules, 1.0, &[1, -1], rng)),
];

/// Connected regions, which often have no solution.
fn regions(rules: Geometry, rng: &mut Rng) -> Geometry {
    let (size, cells) = (rules.size(), rules.cell_count());
    let mut labels: Vec<_> = (0..cells).map(|cell| rules.region_of(cell)).collect();
    for _ in 0..rng.random_range(5..200) * cells {
        let [one, other] = [(); 2].map(|()| rng.random_range(0..cells));
        labels.swap(one, other);
        if [one, other].iter().any(|&cell| reach(&labels, size, cell) < size) {
            labels.swap(one, other);
        }
    }
    rules.with_regions(&labels).expect("swaps keep each region's size")
}

/// The number of cells that hang together with this one.
fn reach(labels: &[usize], size: usize, start: usize) -> usize {
    let (mut reached, mut done) = (vec![start], 0);
    while let Some(&cell) = reached.get(done) {
        for next in [cell.wrapping_sub(size), cell.wrapping_sub(1), cell + 1, cell + size] {
            let touches = next / size == cell / size || next % size == cell % size;
            if touches && labels.get(next) == Some(&labels[start]) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    reached.len()
}

/// Up to a third of the cells, with no clash.
fn givens(rules: Geometry, rng: &mut Rng) -> Option<Setup> {
    let (peers, mut digits) = (rules.peers(), vec![0; rules.cell_count()]);
    for _ in 0..rng.random_range(0..digits.len() / 3) {
        let cell = rng.random_range(0..digits.len());
        let is_free = |digit: &u8| peers[cell].iter().all(|&peer| digits[peer] != *digit);
        digits[cell] = (1..=rules.size() as u8).filter(is_free).choose(rng)?;
    }
    Setup::new(rules, digits).ok()
}

/// About the `kept` share of a solution's cages, with a random sum off by each of the `slips`.
fn killer(rules: Geometry, kept: f64, slips: &[isize], rng: &mut Rng) -> Option<Setup> {
    let budget = &mut Budget::unlimited();
    let solution = Solver::new(&rules).random_solution(&[], rng.random(), budget).ok()??;
    let mut cages = shapes::cages(&solution, &CageStyle::new(&[0, 5, 6, 4, 2, 1], false), rng);
    cages.retain(|_| rng.random_bool(kept));
    for &slip in slips {
        let cage = cages.iter_mut().choose(rng)?;
        *cage = Cage::new(cage.cells().to_vec(), cage.sum()?.checked_add_signed(slip));
    }
    Some(Setup::empty(rules.with_cages(cages).ok()?))
}
