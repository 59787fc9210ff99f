//! Breadth-first search along alternating links.

use std::iter;

use super::links::{Graph, Relation};

/// What follows from one vertex being false, a strong link further at a time.
pub struct Tree<'a, const C: usize> {
    graph: &'a Graph<C>,
    pub start: usize,
    off: Layer,
    on: Layer,
}

/// The vertices shown false, or those shown true.
struct Layer {
    reached: Vec<u64>,
    /// For each vertex reached, the one in the other layer that led to it.
    causes: Vec<usize>,
    latest: Vec<usize>,
}

impl<'a, const C: usize> Tree<'a, C> {
    pub fn new(graph: &'a Graph<C>) -> Self {
        let layer = || Layer {
            reached: vec![0; graph.strong.words_per_row],
            causes: vec![0; graph.vertices.len()],
            latest: Vec::with_capacity(graph.vertices.len()),
        };
        Self { graph, start: 0, off: layer(), on: layer() }
    }

    pub fn plant(&mut self, start: usize) {
        self.start = start;
        self.on.reached.fill(0);
        self.off.reached.fill(0);
        self.off.reached[start / 64] = 1 << (start % 64);
        self.off.latest.clear();
        self.off.latest.push(start);
    }

    pub const fn can_grow(&self) -> bool {
        !self.off.latest.is_empty()
    }

    pub fn grow(&mut self) {
        self.on.follow(&self.off.latest, &self.graph.strong);
        self.off.follow(&self.on.latest, &self.graph.weak);
    }

    /// The vertices that the last growth showed to be true.
    pub fn ends(&self) -> &[usize] {
        &self.on.latest
    }

    /// The strong links from an end back to the start, each as its true and its false vertex.
    pub fn links_from(&self, end: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
        let link = |on: usize| [on, self.on.causes[on]];
        iter::successors(Some(link(end)), move |&[_, off]| {
            (off != self.start).then(|| link(self.off.causes[off]))
        })
    }
}

impl Layer {
    fn follow(&mut self, sources: &[usize], links: &Relation) {
        self.latest.clear();
        for &from in sources {
            for (word, (linked, reached)) in
                links.row(from).iter().zip(&mut self.reached).enumerate()
            {
                let mut fresh = linked & !*reached;
                *reached |= fresh;
                while fresh != 0 {
                    let to = word * 64 + fresh.trailing_zeros() as usize;
                    self.causes[to] = from;
                    self.latest.push(to);
                    fresh &= fresh - 1;
                }
            }
        }
    }
}
