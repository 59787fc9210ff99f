//! Choosing among bit sets.

/// Visits each choice of `size` of the bit sets whose union has at most `limit` members, giving the
/// chosen indices as bits, and the union. Empty sets are never chosen.
pub fn tight_choices(sets: &[u16], size: usize, limit: usize, visit: &mut impl FnMut(u16, u16)) {
    fn extend(
        sets: &[u16],
        (chosen, union): (u16, u16),
        missing: usize,
        limit: usize,
        visit: &mut impl FnMut(u16, u16),
    ) {
        if missing == 0 {
            return visit(chosen, union);
        }
        let next = (u16::BITS - chosen.leading_zeros()) as usize;
        for (index, &set) in sets.iter().enumerate().skip(next) {
            if set != 0 && (union | set).count_ones() as usize <= limit {
                extend(sets, (chosen | 1 << index, union | set), missing - 1, limit, visit);
            }
        }
    }
    extend(sets, (0, 0), size, limit, visit);
}

/// The items whose indices are among the bits.
pub fn pick<T>(items: impl IntoIterator<Item = T>, bits: u16) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .zip(0..)
        .filter(move |(_, index)| bits >> index & 1 == 1)
        .map(|(item, _)| item)
}
