//! Dealing and explaining the other kinds and sizes.

use std::collections::BTreeMap;

use ninefold_engine::{
    Level,
    explanation::wide::Explanation,
    generator::kinds::{generate, levels},
    logic::{Tactic, kinds::Study},
    puzzle::{Geometry, Kind, Setup},
    solver::general::Budget,
    topology::Topology,
};

use crate::speed::{report, time};

/// Each kind and size on offer whose name, such as `killer 9x9`, holds the text.
fn offers(wanted: &str) -> impl Iterator<Item = (String, Kind, usize)> {
    let all = Kind::ALL.iter().flat_map(|&kind| {
        Geometry::SIZES.map(|size| (format!("{kind} {size}x{size}"), kind, size))
    });
    all.filter(move |(name, kind, size)| name.contains(wanted) && !levels(*kind, *size).is_empty())
}

/// Milliseconds to deal each level.
pub fn deals(count: u64, wanted: &str) -> bool {
    println!("deal\tcount\tmean\t99%\tworst");
    for (name, kind, size) in offers(wanted) {
        for &level in levels(kind, size) {
            let deal = |seed| time(|| generate(kind, size, level, seed).expect("a puzzle")).1;
            report(&format!("{name} {level}"), (0..count).map(deal));
        }
    }
    true
}

/// Audits `count` puzzles of each 9x9 kind and a tenth as many of each other size, at each level in
/// turn.
pub fn dealt(count: u64, wanted: &str) -> bool {
    let mut uses = BTreeMap::new();
    let audits = offers(wanted).map(|(name, kind, size)| {
        let mut audit = Audit::default();
        let seeds = 0..if size == 9 { count } else { count.div_ceil(10) };
        for (seed, &level) in seeds.zip(levels(kind, size).iter().cycle()) {
            let puzzle = generate(kind, size, level, seed).expect("a puzzle");
            let study = Study::new(&puzzle, &mut Budget::unlimited()).expect("a verdict");
            let steps = study.walkthrough();
            audit.check(&puzzle, &study, &steps);
            audit.mislabelled +=
                usize::from(study.rate().map(|it| it.rating.level()) != Some(level));
            audit.forced += usize::from(level <= Level::Expert && steps.iter().any(is_forcing));
            for step in steps {
                *uses.entry(step.title).or_insert(0) += 1;
            }
        }
        let Audit { mislabelled, forced, .. } = audit;
        println!("{name}\t{}\t{mislabelled} mislabelled\t{forced} forced", audit.summary());
        audit.is_sound() && mislabelled + forced == 0
    });
    let is_sound = audits.fold(true, |all, is_sound| all & is_sound);
    for tactic in Tactic::all() {
        println!("{tactic}\t{} steps", uses.get(tactic.name()).unwrap_or(&0));
    }
    is_sound
}

fn is_forcing(step: &Explanation) -> bool {
    Tactic::all().any(|tactic| tactic.is_forcing() && tactic.name() == step.title)
}

#[derive(Default)]
struct Audit {
    puzzles: usize,
    steps: usize,
    unsound: usize,
    unfinished: usize,
    mislabelled: usize,
    /// Puzzles up to expert whose walkthrough has a forcing step.
    forced: usize,
}

impl Audit {
    fn check(&mut self, puzzle: &Setup, study: &Study, steps: &[Explanation]) {
        let topology = Topology::wide(puzzle.geometry());
        let solution = topology.grid(study.verdict().solution().expect("a solution"));
        let is_true = |&(cell, digit): &_| solution[cell] == Some(digit);
        let mut reached = topology.grid(puzzle.digits());
        for step in steps {
            if !step.placements.iter().all(is_true) || step.eliminations.iter().any(is_true) {
                eprintln!("{puzzle:?}: unsound {}: {}", step.title, step.conclusion);
                self.unsound += 1;
            }
            step.placements.iter().for_each(|&(cell, digit)| reached[cell] = Some(digit));
        }
        self.puzzles += 1;
        self.steps += steps.len();
        self.unfinished += usize::from(reached != solution);
    }

    const fn is_sound(&self) -> bool {
        self.unsound + self.unfinished == 0
    }

    fn summary(&self) -> String {
        let Self { puzzles, steps, unsound, unfinished, .. } = self;
        format!("{puzzles} puzzles\t{steps} steps\t{unsound} unsound\t{unfinished} unfinished")
    }
}
