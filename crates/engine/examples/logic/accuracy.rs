//! Our ratings against independent ones. Only the odd lines of the file were used for tuning.

use ninefold_engine::logic;

use crate::{at_least, rated};

/// The highest rating, in tenths, of each level but the last.
const LEVEL_TOPS: [u8; 5] = [15, 24, 39, 54, 74];

pub fn run() -> bool {
    let held_out = rated().into_iter().skip(1).step_by(2);
    let ours = |puzzle| logic::rate(&puzzle).expect("one solution").rating.tenths();
    let pairs: Vec<_> = held_out.map(|(puzzle, theirs)| (theirs, ours(puzzle))).collect();
    let middle: Vec<_> = pairs.iter().copied().filter(|pair| (25..=69).contains(&pair.0)).collect();
    let level = |tenths| LEVEL_TOPS.partition_point(|&top| top < tenths);
    let share = |test: &dyn Fn(u8, u8) -> bool| {
        pairs.iter().filter(|pair| test(pair.0, pair.1)).count() as f64 / pairs.len() as f64
    };
    println!("held-out puzzles\t{}", pairs.len());
    println!("same rating\t{:.4}", share(&|theirs, ours| theirs == ours));
    at_least("Spearman, all", spearman(&pairs), 0.97)
        & at_least("Spearman, 2.5-6.9", spearman(&middle), 0.9)
        & at_least("same level", share(&|theirs, ours| level(theirs) == level(ours)), 0.9)
}

fn spearman(pairs: &[(u8, u8)]) -> f64 {
    let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
    let (first, second) = (centred_ranks(&first), centred_ranks(&second));
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// Equal values share their mean rank.
fn centred_ranks(values: &[u8]) -> Vec<f64> {
    let rank = |value: &u8| values.iter().map(|other| f64::from(value.cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}
