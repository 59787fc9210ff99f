//! A search too simple to be wrong, which knows the rules only as peers and sums.

use ninefold_engine::puzzle::Geometry;

pub fn solutions(geometry: &Geometry, givens: &[u8], limit: usize) -> Vec<Vec<u8>> {
    let mut oracle = Oracle { geometry, peers: geometry.peers(), limit, found: Vec::new() };
    if geometry.clashes(givens).is_empty() {
        oracle.fill(&mut givens.to_vec());
    }
    oracle.found
}

struct Oracle<'a> {
    geometry: &'a Geometry,
    peers: Vec<Vec<usize>>,
    limit: usize,
    found: Vec<Vec<u8>>,
}

impl Oracle<'_> {
    fn fill(&mut self, digits: &mut Vec<u8>) {
        let blanks = (0..digits.len()).filter(|&cell| digits[cell] == 0);
        let choices = blanks.map(|cell| (cell, self.options(digits, cell)));
        let Some((cell, options)) = choices.min_by_key(|(_, options)| options.len()) else {
            return self.found.push(digits.clone());
        };
        for digit in options {
            if self.found.len() < self.limit {
                digits[cell] = digit;
                self.fill(digits);
            }
        }
        digits[cell] = 0;
    }

    fn options(&self, digits: &[u8], cell: usize) -> Vec<u8> {
        let size = self.geometry.size();
        let cage = self.geometry.cage_of(cell).map(|cage| &self.geometry.cages()[cage]);
        let leaves_room = |digit: u8| {
            cage.and_then(|cage| Some((cage.cells(), cage.sum()?))).is_none_or(|(cells, sum)| {
                let held = cells.iter().map(|&at| usize::from(digits[at]));
                let total = held.clone().sum::<usize>() + usize::from(digit);
                let blanks = held.filter(|&digit| digit == 0).count() - 1;
                (total + blanks..=total + blanks * size).contains(&sum)
            })
        };
        let is_free = |digit| self.peers[cell].iter().all(|&peer| digits[peer] != digit);
        (1..=size as u8).filter(|&digit| is_free(digit) && leaves_room(digit)).collect()
    }
}
