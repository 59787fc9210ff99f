use super::{Draft, Literal, places, table};
use crate::rules::{Geometry, combinations};

pub fn encode(draft: &mut Draft, geometry: &Geometry, houses: &[Vec<usize>]) {
    let size = draft.size();
    for group in geometry.groups().iter().filter(|group| group.len() < size) {
        cage(draft, group, None);
    }
    for one in geometry.cages() {
        cage(draft, one.cells(), one.sum());
    }
    let total = size * (size + 1) / 2;
    let summed = || geometry.cages().iter().filter_map(|one| Some((one.cells(), one.sum()?)));
    if !geometry.sums_add_up() {
        draft.exactly_one([]);
    }
    for house in houses {
        let (mut rest, mut sum) = (house.clone(), total);
        for (cells, part) in summed().filter(|(cells, _)| cells.iter().all(|at| house.contains(at)))
        {
            rest.retain(|cell| !cells.contains(cell));
            sum = sum.saturating_sub(part);
        }
        if rest.len() < size {
            cage(draft, &rest, Some(sum));
        }
    }
}

fn cage(draft: &mut Draft, cells: &[usize], sum: Option<usize>) {
    let size = draft.size();
    let mut holds = |digit| draft.any_of(&places(size, cells, digit).collect::<Vec<_>>());
    let held: Vec<Literal> = (0..size).map(&mut holds).collect();
    if cells.len() > 5 {
        draft.pairing(table(size, cells));
    }
    let Some(sum) = sum else { return };
    let sets = combinations(cells.len(), size, sum);
    let choices: Vec<_> = sets.into_iter().map(|set| (set, draft.variable())).collect();
    draft.exactly_one(choices.iter().map(|&(_, choice)| choice));
    for (digit, &held) in held.iter().enumerate() {
        for (bit, other) in [(1, !held), (0, held)] {
            let alike = choices.iter().filter(|(set, _)| set >> digit & 1 == bit);
            draft.exactly_one(alike.map(|&(_, choice)| choice).chain([other]));
        }
    }
}
