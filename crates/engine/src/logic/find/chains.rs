//! Alternating inference chains: if the first node is false, the last is true.
//!
//! The search is breadth-first, so it gives a shortest chain between any two ends.

use std::ops::RangeInclusive;

use super::{
    Evidence, Found,
    links::{Graph, Links},
    tree::Tree,
};
use crate::{
    explanation::generic::Node,
    logic::{Technique, marks::Marks, position::Position, step::Cost},
    topology::House,
};

#[derive(Clone, Debug)]
pub struct Chain<const C: usize> {
    /// Joined by strong and weak links in turn, with a strong link at each end.
    pub nodes: Vec<Node<C>>,
    /// Whether a weak link joins the ends, which makes every weak link strong.
    pub is_loop: bool,
}

/// A family of chains.
#[derive(Clone, Debug)]
pub struct Search {
    pub links: Links,
    pub grouped: bool,
    /// How many strong links a chain may have.
    pub length: RangeInclusive<usize>,
}

/// Nobody follows a longer chain.
pub const LONGEST: usize = 16;

pub fn one_digit<const C: usize>(
    position: &Position<C>,
    length: RangeInclusive<usize>,
    found: &mut Found<C>,
) {
    // Apart, so that a chain with groups never hides one without.
    for grouped in [false, true] {
        Search { links: Links::OneDigit, grouped, length: length.clone() }.run(position, found);
    }
}

pub fn of<const C: usize>(
    links: Links,
    grouped: bool,
    position: &Position<C>,
    found: &mut Found<C>,
) {
    Search { links, grouped, length: 2..=LONGEST }.run(position, found);
}

impl Search {
    fn run<const C: usize>(&self, position: &Position<C>, found: &mut Found<C>) {
        let graph = Graph::new(position, self.links, self.grouped);
        let mut tree = Tree::new(&graph);
        for start in 0..graph.vertices.len() {
            tree.plant(start);
            for length in 1..=*self.length.end() {
                if !tree.can_grow() || !found.wants(self.least_cost(length)) {
                    break;
                }
                tree.grow();
                // A chain reads the same from either end, so one direction is enough.
                for &end in tree.ends().iter().filter(|&&end| end >= start) {
                    if self.length.contains(&length) {
                        self.offer(position, &graph, &tree, end, found);
                    }
                }
            }
            if found.has_enough() {
                return;
            }
        }
    }

    fn offer<const C: usize>(
        &self,
        position: &Position<C>,
        graph: &Graph<C>,
        tree: &Tree<C>,
        end: usize,
        found: &mut Found<C>,
    ) {
        let (first, last) = (&graph.vertices[tree.start], &graph.vertices[end]);
        let (at_ends, is_loop) = (first.both_exclude(last, position), first.excludes(last));
        if at_ends.is_none() && !is_loop {
            return;
        }
        let (links, vertex) = (tree.links_from(end), |index: usize| &graph.vertices[index]);
        let is_group = |index| vertex(index).node.cells.single().is_none();
        if self.grouped != links.clone().flatten().any(is_group) {
            return;
        }
        let mut around = at_ends.unwrap_or(Marks::NONE);
        if is_loop {
            for ([_, off], [on, _]) in links.clone().zip(links.clone().skip(1)) {
                around |= vertex(off).both_exclude(vertex(on), position).unwrap_or(Marks::NONE);
            }
        }
        if around.is_empty() {
            return;
        }
        let mut nodes: Vec<_> = links.flatten().map(|index| vertex(index).node).collect();
        nodes.reverse();
        let evidence = |is_loop| Evidence::Chain(Chain { nodes: nodes.clone(), is_loop });
        let (technique, cost) = self.classify(&nodes, position);
        match (first.node.cells.single().filter(|_| end == tree.start), at_ends) {
            (Some(cell), _) => {
                found.place(technique, cost, (cell, first.node.digit), || evidence(false));
            }
            (None, Some(marks)) => found.remove(technique, cost, marks, || evidence(false)),
            (None, None) => {}
        }
        if is_loop {
            let technique = if self.grouped { Technique::GroupedLoop } else { Technique::Loop };
            found.remove(technique, cost.min(self.loop_cost(nodes.len())), around, || {
                evidence(true)
            });
        }
    }

    fn least_cost(&self, length: usize) -> Cost {
        match (self.links, length) {
            (Links::OneDigit, ..=2) => Cost::new(40, 0),
            (Links::OneDigit, 3) => Cost::new(54, 0),
            _ => self.loop_cost(2 * length),
        }
    }

    fn loop_cost(&self, nodes: usize) -> Cost {
        let base = match (self.links, self.grouped) {
            (_, true) => 75,
            (Links::Mixed, false) => 70,
            (Links::OneDigit | Links::Bivalue, false) => 65,
        };
        Cost::of_chain(base, nodes)
    }

    /// The scale counts an open chain's target as a node at each end.
    fn classify<const C: usize>(
        &self,
        nodes: &[Node<C>],
        position: &Position<C>,
    ) -> (Technique, Cost) {
        let open = |base| Cost::of_chain(base, nodes.len() + 2);
        match (self.links, self.grouped) {
            (Links::OneDigit, _) if nodes.len() <= 6 => self.classify_short(nodes, position),
            (Links::OneDigit, false) => (Technique::XChain, open(66)),
            (Links::OneDigit, true) => (Technique::XChain, open(75)),
            (Links::Bivalue, _) => (Technique::XyChain, open(70)),
            (Links::Mixed, false) => (Technique::Chain, open(70)),
            (Links::Mixed, true) => (Technique::GroupedChain, open(75)),
        }
    }

    /// Two or three strong links on one digit are rated by the houses that the links lie in.
    fn classify_short<const C: usize>(
        &self,
        nodes: &[Node<C>],
        position: &Position<C>,
    ) -> (Technique, Cost) {
        let count = |is_wanted: fn(House<C>) -> bool| {
            let houses =
                nodes.chunks_exact(2).filter_map(|link| strong_house(position, link[0], link[1]));
            houses.filter(|&house| is_wanted(house)).count()
        };
        // Regions, windows and diagonals are rated as boxes are.
        let in_box = count(|house| !is_straight(house)) > 0;
        let parallel = !in_box && count(House::is_row).min(count(House::is_column)) == 0;
        let (technique, tenths) = match (nodes.len() / 2, self.grouped) {
            (2, false) if parallel => (Technique::Skyscraper, 40),
            (2, false) if in_box => (Technique::TurbotFish, 42),
            (2, false) => (Technique::TwoStringKite, 41),
            (2, true) if is_empty_rectangle(nodes, position) => (Technique::EmptyRectangle, 43),
            (2, true) if parallel || in_box => (Technique::TurbotFish, 43),
            (2, true) => (Technique::TwoStringKite, 43),
            (_, false) if parallel => (Technique::XChain, 54),
            (_, false) if in_box => (Technique::XChain, 55),
            (_, false) => (Technique::XChain, 56),
            (_, true) => (Technique::XChain, 57),
        };
        (technique, Cost::new(tenths, nodes.iter().map(|node| node.cells.len()).sum()))
    }
}

/// The house in which the two nodes hold all of a digit's places.
pub fn strong_house<const C: usize>(
    position: &Position<C>,
    first: Node<C>,
    second: Node<C>,
) -> Option<House<C>> {
    let cells = first.cells | second.cells;
    position
        .tables
        .houses_holding(cells)
        .find(|&house| position.places_in(first.digit, house) == cells)
}

/// One link is a box's places on a row and a column; the other is a line's two places.
fn is_empty_rectangle<const C: usize>(nodes: &[Node<C>], position: &Position<C>) -> bool {
    let house = |link: &[Node<C>]| strong_house(position, link[0], link[1]);
    let is_pair = |link: &[Node<C>]| (link[0].cells | link[1].cells).len() == 2;
    let (first, second) = nodes.split_at(2);
    [(first, second), (second, first)].into_iter().any(|(corner, line)| {
        house(corner).is_some_and(House::is_block)
            && house(line).is_some_and(is_straight)
            && is_pair(line)
    })
}

const fn is_straight<const C: usize>(house: House<C>) -> bool {
    house.is_row() || house.is_column()
}
