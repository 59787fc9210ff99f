//! The graph that chains are found in.
//!
//! A strong link joins two nodes of which at least one is true; a weak link, two of which at most
//! one is.

use crate::{
    explanation::Node,
    grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind},
    logic::{Position, geometry::seen_by_all, marks::Marks},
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

#[derive(Default)]
pub struct Graph {
    pub vertices: Vec<Vertex>,
    /// The vertices of each digit.
    by_digit: [Vec<usize>; 9],
}

pub struct Vertex {
    pub node: Node,
    /// The cells that see all of the node.
    seen: CellSet,
    pub strong: Vec<usize>,
    pub weak: Vec<usize>,
}

impl Graph {
    /// Holds only nodes with a strong link, since no other can be part of a chain.
    pub fn new(position: &Position, links: Links, grouped: bool) -> Self {
        let mut graph = Self::default();
        if links != Links::OneDigit {
            for cell in position.bivalue() {
                let (cells, mut digits) = (CellSet::only(cell), position.digits(cell).iter());
                if let (Some(first), Some(second)) = (digits.next(), digits.next()) {
                    graph.join([first, second].map(|digit| Node { cells, digit }));
                }
            }
        }
        if links != Links::Bivalue {
            graph.join_in_houses(position, grouped);
        }
        graph.add_weak_links(links == Links::Mixed);
        graph
    }

    fn join_in_houses(&mut self, position: &Position, grouped: bool) {
        for digit in Digit::all().filter(|&digit| !position.places(digit).is_empty()) {
            for house in House::all() {
                let places = position.places_in(digit, house);
                let mut join =
                    |parts: [CellSet; 2]| self.join(parts.map(|cells| Node { cells, digit }));
                match (places.len(), places.first()) {
                    (2, Some(first)) => join([CellSet::only(first), places.without(first)]),
                    (3..=6, Some(first)) if grouped => split(places, first, house, join),
                    _ => {}
                }
            }
        }
    }

    fn join(&mut self, nodes: [Node; 2]) {
        let [first, second] = nodes.map(|node| self.index_of(node));
        if !self.vertices[first].strong.contains(&second) {
            self.vertices[first].strong.push(second);
            self.vertices[second].strong.push(first);
        }
    }

    fn index_of(&mut self, node: Node) -> usize {
        let known = &mut self.by_digit[node.digit.index()];
        known.iter().copied().find(|&index| self.vertices[index].node == node).unwrap_or_else(
            || {
                known.push(self.vertices.len());
                let seen = seen_by_all(node.cells);
                self.vertices.push(Vertex { node, seen, strong: Vec::new(), weak: Vec::new() });
                self.vertices.len() - 1
            },
        )
    }

    fn add_weak_links(&mut self, within_cells: bool) {
        for index in 0..self.vertices.len() {
            let vertex = &self.vertices[index];
            let excluded = |&other: &usize| vertex.excludes(&self.vertices[other]);
            self.vertices[index].weak = if within_cells {
                (0..self.vertices.len()).filter(excluded).collect()
            } else {
                self.by_digit[vertex.node.digit.index()].iter().copied().filter(excluded).collect()
            };
        }
    }
}

/// Gives each way to cover a house's places with two groups, each in one box and one line.
fn split(places: CellSet, first: Cell, house: House, mut join: impl FnMut([CellSet; 2])) {
    let in_box = house.kind() == HouseKind::Block;
    let crosses = |other: &House| (other.kind() == HouseKind::Block) != in_box;
    for near in first.houses().into_iter().filter(crosses) {
        let rest = places - near.cells();
        let beyond = rest.first().into_iter().flat_map(Cell::houses).filter(crosses);
        for far in beyond.filter(|far| rest.is_subset(far.cells())) {
            join([places & near.cells(), places & far.cells()]);
        }
    }
}

impl Vertex {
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
    pub fn both_exclude(&self, other: &Self, position: &Position) -> Option<Marks> {
        let (near, far) = (self.node, other.node);
        if near.digit == far.digit {
            let cells = self.seen & other.seen & position.places(near.digit);
            return (!cells.is_empty()).then(|| Marks::one(cells, near.digit));
        }
        if !near.cells.intersects(far.cells | other.seen) && !far.cells.intersects(self.seen) {
            return None;
        }
        Some(ruled_out(near) & ruled_out(far) & position.marks()).filter(|it| !it.is_empty())
    }
}

/// The candidates that are false if the node is true.
pub fn ruled_out(Node { cells, digit }: Node) -> Marks {
    let mut marks = if cells.len() == 1 { Marks::of(cells, DigitSet::ALL) } else { Marks::NONE };
    marks[digit] = seen_by_all(cells);
    marks
}
