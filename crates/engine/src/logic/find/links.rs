//! The graph that chains are found in.
//!
//! A strong link joins two nodes of which at least one is true; a weak link, two of which at most
//! one is.

use crate::{
    explanation::generic::Node,
    grid::generic::{CellSet, Digit, DigitSet},
    logic::{marks::Marks, position::Position},
    topology::House,
};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    /// Only those within one digit.
    OneDigit,
    /// Strong links within cells, and weak links between them.
    Bivalue,
    Mixed,
}

pub struct Graph<const C: usize> {
    pub vertices: Vec<Vertex<C>>,
    pub strong: Relation,
    pub weak: Relation,
}

pub struct Vertex<const C: usize> {
    pub node: Node<C>,
    /// The cells that see all of the node.
    seen: CellSet<C>,
}

/// For each vertex, the vertices linked to it, as a row of bits.
pub struct Relation {
    bits: Vec<u64>,
    pub words_per_row: usize,
}

impl Relation {
    fn new(vertices: usize) -> Self {
        let words_per_row = vertices.div_ceil(64);
        Self { bits: vec![0; vertices * words_per_row], words_per_row }
    }

    fn link(&mut self, first: usize, second: usize) {
        for (from, to) in [(first, second), (second, first)] {
            self.bits[from * self.words_per_row + to / 64] |= 1 << (to % 64);
        }
    }

    pub fn row(&self, vertex: usize) -> &[u64] {
        &self.bits[vertex * self.words_per_row..][..self.words_per_row]
    }
}

impl<const C: usize> Graph<C> {
    /// Holds only nodes with a strong link, since no other can be part of a chain.
    pub fn new(position: &Position<C>, links: Links, grouped: bool) -> Self {
        let mut vertices = Vec::<Vertex<C>>::with_capacity(256);
        let mut by_digit: Vec<Vec<usize>> =
            position.tables.digits().iter().map(|_| Vec::with_capacity(32)).collect();
        let mut index_of = |node: Node<C>| {
            let known = &mut by_digit[node.digit.index()];
            let index = known.iter().copied().find(|&it| vertices[it].node.cells == node.cells);
            index.unwrap_or_else(|| {
                known.push(vertices.len());
                vertices.push(Vertex { node, seen: position.tables.seen_by_all(node.cells) });
                vertices.len() - 1
            })
        };
        let mut pairs = Vec::with_capacity(256);
        strong_links(position, links, grouped, |nodes| pairs.push(nodes.map(&mut index_of)));
        let [mut strong, mut weak] = [vertices.len(); 2].map(Relation::new);
        for [first, second] in pairs {
            strong.link(first, second);
        }
        let mut link_rivals = |kin: &[usize]| {
            for (at, &first) in kin.iter().enumerate() {
                let rivals =
                    kin[..at].iter().filter(|&&it| vertices[first].excludes(&vertices[it]));
                rivals.for_each(|&second| weak.link(first, second));
            }
        };
        for kin in &by_digit {
            link_rivals(kin);
        }
        if links == Links::Mixed {
            let cells = |&index: &usize| vertices[index].node.cells;
            let mut by_cell: Vec<_> = (0..vertices.len()).collect();
            by_cell.sort_unstable_by_key(cells);
            by_cell.chunk_by(|first, second| cells(first) == cells(second)).for_each(link_rivals);
        }
        Self { vertices, strong, weak }
    }
}

fn strong_links<const C: usize>(
    position: &Position<C>,
    links: Links,
    grouped: bool,
    mut join: impl FnMut([Node<C>; 2]),
) {
    if links != Links::OneDigit {
        for cell in position.bivalue() {
            let (cells, mut digits) = (CellSet::only(cell), position.digits(cell).iter());
            if let (Some(first), Some(second)) = (digits.next(), digits.next()) {
                join([first, second].map(|digit| Node { cells, digit }));
            }
        }
    }
    for digit in Digit::all().filter(|_| links != Links::Bivalue) {
        let mut join = |parts: [CellSet<C>; 2]| join(parts.map(|cells| Node { cells, digit }));
        for house in position.tables.houses() {
            let places = position.places_in(digit, house);
            let Some(first) = places.first() else { continue };
            match places.len() {
                2 => join([CellSet::only(first), places.without(first)]),
                count if grouped && (3..=2 * position.tables.widest_overlap).contains(&count) => {
                    split(position, places, house, &mut join);
                }
                _ => {}
            }
        }
    }
}

/// Gives each way to cover a house's places with two groups, each in one box and one line.
fn split<const C: usize>(
    position: &Position<C>,
    places: CellSet<C>,
    house: House<C>,
    mut join: impl FnMut([CellSet<C>; 2]),
) {
    let crossing_first = |cells: CellSet<C>| {
        let houses = cells.first().into_iter().flat_map(|cell| position.tables.houses_of(cell));
        houses.filter(move |other| other.is_block() != house.is_block())
    };
    for near in crossing_first(places) {
        let rest = places - near.cells();
        for far in crossing_first(rest).filter(|far| rest.is_subset(far.cells())) {
            join([places & near.cells(), places & far.cells()]);
        }
    }
}

impl<const C: usize> Vertex<C> {
    /// Whether the two cannot both be true.
    pub fn excludes(&self, other: &Self) -> bool {
        if self.node.digit == other.node.digit {
            other.node.cells.is_subset(self.seen)
        } else {
            self.node.cells == other.node.cells && self.node.cells.len() == 1
        }
    }

    /// The candidates that each of the two would rule out, if there are any.
    #[inline]
    pub fn both_exclude(&self, other: &Self, position: &Position<C>) -> Option<Marks<C>> {
        let (near, far) = (self.node, other.node);
        if near.digit == far.digit {
            let cells = self.seen & other.seen & position.places(near.digit);
            return (!cells.is_empty()).then(|| Marks::one(cells, near.digit));
        }
        if !near.cells.intersects(far.cells | other.seen) && !far.cells.intersects(self.seen) {
            return None;
        }
        Some(ruled_out(position, near) & ruled_out(position, far) & position.marks())
            .filter(|it| !it.is_empty())
    }
}

/// The candidates that are false if the node is true.
pub fn ruled_out<const C: usize>(
    position: &Position<C>,
    Node { cells, digit }: Node<C>,
) -> Marks<C> {
    let mut marks = if cells.len() == 1 { Marks::of(cells, DigitSet::ALL) } else { Marks::NONE };
    marks[digit] = position.tables.seen_by_all(cells);
    marks
}
