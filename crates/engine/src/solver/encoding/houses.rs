//! Each cell holds one digit, and each house holds every digit once.

use super::{Draft, candidate, places, table};

pub fn encode(draft: &mut Draft, houses: &[Vec<usize>]) {
    let size = draft.size();
    for cell in 0..size * size {
        draft.exactly_one(table(size, &[cell]));
    }
    for house in houses {
        for digit in 0..size {
            draft.exactly_one(places(size, house, digit));
        }
        draft.pairing(table(size, house));
    }
    for digit in 0..size {
        draft.pairing((0..size * size).map(|cell| candidate(size, cell, digit)));
    }
}
