//! A puzzle's rules in the forms that the techniques ask for.

use std::{fmt, sync::LazyLock};

use super::find::{areas::Area, leftovers::Leftovers};
use crate::{
    grid::generic::{Cell, CellSet, DigitSet, NINE},
    puzzle::{Geometry, HouseName, Kind},
    topology::{House, Topology},
};

pub static CLASSIC: LazyLock<Tables<NINE>> = LazyLock::new(|| Tables::new(&Geometry::classic()));

/// Evaluates the body with the geometry's tables, at the least capacity that has room for it.
macro_rules! with_tables {
    ($geometry:expr, |$tables:ident| $body:expr) => {{
        use $crate::{
            grid::generic::{NINE, SIXTEEN},
            logic::tables::Tables,
        };
        let geometry = $geometry;
        if geometry.size() <= 9 {
            let $tables = &Tables::<NINE>::new(geometry);
            $body
        } else {
            let $tables = &Tables::<SIXTEEN>::new(geometry);
            $body
        }
    }};
}
pub(crate) use with_tables;

/// Built once for a puzzle, and borrowed by each of its positions.
pub struct Tables<const C: usize> {
    pub topology: Topology<C>,
    /// Boxes or regions, windows, rows, columns and diagonals: blocks come first because people
    /// scan them first.
    scanned: Vec<House<C>>,
    block_count: usize,
    /// The most cells that two houses share.
    pub widest_overlap: usize,
    /// The cells that no diagonal, window or cage touches.
    pub plain: CellSet<C>,
    /// Whether there is any rule but rows, columns and boxes.
    pub is_variant: bool,
    pub areas: Vec<Area<C>>,
    pub leftovers: Vec<Leftovers<C>>,
}

impl<const C: usize> Tables<C> {
    /// The capacity must have room for the geometry.
    pub fn new(geometry: &Geometry) -> Self {
        let topology = Topology::fitted(geometry);
        let houses = topology.houses();
        let (mut scanned, lines): (Vec<_>, Vec<_>) =
            houses.iter().partition(|house| house.is_block());
        let block_count = scanned.len();
        scanned.extend::<Vec<House<C>>>(lines);
        let overlaps = houses.iter().enumerate().flat_map(|(at, first)| {
            houses[..at].iter().map(move |second| (first.cells() & second.cells()).len())
        });
        let mut plain = topology.cells();
        for extra in geometry.distinct_sets().iter().skip(3 * geometry.size()) {
            plain -= topology.cells_at(extra);
        }
        Self {
            scanned,
            block_count,
            widest_overlap: overlaps.fold(0, usize::max),
            plain,
            is_variant: !geometry.is(Kind::Classic),
            areas: Area::all(&topology),
            leftovers: Leftovers::all(&topology),
            topology,
        }
    }

    pub const fn geometry(&self) -> &Geometry {
        self.topology.geometry()
    }

    #[inline]
    pub const fn size(&self) -> usize {
        self.geometry().size()
    }

    /// Whether this is the classic 9x9.
    pub const fn is_classic(&self) -> bool {
        !self.is_variant && self.size() == 9
    }

    pub const fn digits(&self) -> DigitSet<C> {
        self.topology.digits()
    }

    #[inline]
    pub fn peers(&self, cell: Cell<C>) -> CellSet<C> {
        self.topology.peers(cell)
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn seen_by_all(&self, cells: CellSet<C>) -> CellSet<C> {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    pub fn house(&self, index: u8) -> House<C> {
        self.topology.houses()[usize::from(index)]
    }

    pub fn houses(&self) -> impl Houses<C> {
        self.topology.houses().iter().copied()
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell<C>) -> impl Houses<C> {
        self.topology.houses_of(cell).iter().copied()
    }

    /// The houses that hold all the cells.
    #[inline]
    pub fn houses_holding(&self, cells: CellSet<C>) -> impl Houses<C> {
        let houses = cells.first().map_or(&[][..], |cell| self.topology.houses_of(cell));
        houses.iter().copied().filter(move |house| cells.is_subset(house.cells()))
    }

    pub fn row_and_column(&self, cell: Cell<C>) -> [House<C>; 2] {
        [self.rows()[cell.row()], self.columns()[cell.column()]]
    }

    /// The cells of this cell's box or region.
    pub fn region_of(&self, cell: Cell<C>) -> CellSet<C> {
        self.topology.houses_of(cell)[2].cells()
    }

    pub fn blocks_then_lines(&self) -> impl Houses<C> {
        self.scanned.iter().copied()
    }

    pub fn blocks(&self) -> impl Houses<C> {
        self.scanned[..self.block_count].iter().copied()
    }

    pub fn lines(&self) -> impl Houses<C> {
        self.scanned[self.block_count..].iter().copied()
    }

    pub fn rows(&self) -> &[House<C>] {
        &self.topology.houses()[..self.size()]
    }

    pub fn columns(&self) -> &[House<C>] {
        &self.topology.houses()[self.size()..2 * self.size()]
    }

    /// The houses that the eye takes in together with this one, itself included.
    pub fn alongside(&self, house: House<C>) -> &[House<C>] {
        match house.name() {
            HouseName::Row(_) => self.rows(),
            HouseName::Column(_) => self.columns(),
            _ => &self.scanned[..self.block_count],
        }
    }
}

pub trait Houses<const C: usize>: Iterator<Item = House<C>> + Clone {}

impl<const C: usize, T: Iterator<Item = House<C>> + Clone> Houses<C> for T {}

pub fn cells_of<const C: usize>(houses: impl IntoIterator<Item = House<C>>) -> CellSet<C> {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

/// All else follows from the geometry.
impl<const C: usize> PartialEq for Tables<C> {
    fn eq(&self, other: &Self) -> bool {
        self.geometry() == other.geometry()
    }
}

impl<const C: usize> Eq for Tables<C> {}

impl<const C: usize> fmt::Debug for Tables<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.geometry().fmt(f)
    }
}
