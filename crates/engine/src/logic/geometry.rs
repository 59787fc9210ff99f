//! How cells and houses lie relative to one another.

use crate::grid::{Cell, CellSet, House, HouseKind};

/// The cells that see every one of `cells`.
#[inline]
pub fn seen_by_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}

/// The houses that hold all the cells.
pub fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| cells.is_subset(house.cells()))
}

pub fn houses_of(kind: HouseKind) -> impl Iterator<Item = House> + Clone {
    (0..9).map(move |number| House::of(kind, number))
}

pub fn lines() -> impl Iterator<Item = House> + Clone {
    House::all().take(18)
}

/// Boxes come first because people scan them first.
pub fn boxes_then_lines() -> impl Iterator<Item = House> {
    houses_of(HouseKind::Block).chain(lines())
}

pub fn cells_of(houses: impl IntoIterator<Item = House>) -> CellSet {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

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
