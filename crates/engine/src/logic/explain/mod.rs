//! Putting a step into words and a drawing.

mod als;
mod basics;
mod chains;
mod deadly;
mod forcing;
mod patterns;
mod words;

use super::{Position, Step, find::Evidence, marks::Marks};
use crate::{
    explanation::{Drawing, Explanation, Link, Node, Tone},
    grid::{Candidates, Cell, CellSet, Digit, DigitSet},
};

pub fn explain(step: &Step, position: &Position) -> Explanation {
    let mut story = Story {
        position,
        step,
        look: String::new(),
        focus: CellSet::EMPTY,
        why: Vec::new(),
        drawing: Drawing::default(),
    };
    match &step.evidence {
        Evidence::LastDigit(house) => story.last_digit(*house),
        Evidence::HiddenSingle(house) => story.hidden_single(*house),
        Evidence::NakedSingle => story.naked_single(),
        Evidence::Intersection(intersection) => story.intersection(*intersection),
        Evidence::NakedSubset(subset) => story.naked_subset(*subset),
        Evidence::HiddenSubset(subset) => story.hidden_subset(*subset),
        Evidence::Fish(fish) => story.fish(fish),
        Evidence::Wing(wing) => story.wing(*wing),
        Evidence::WWing(wing) => story.w_wing(*wing),
        Evidence::Deadly(deadly, escape) => story.deadly(deadly, *escape),
        Evidence::Colouring(colouring) => story.colouring(colouring),
        Evidence::Chain(chain) => story.chain(chain),
        Evidence::Als(chain) => story.als(chain),
        Evidence::Forcing(forcing) => story.forcing(forcing),
        Evidence::Nested(refutation) => story.nested(refutation),
    }
    let Story { look, focus, why, drawing, .. } = story;
    Explanation {
        title: step.technique.name().into(),
        lesson: step.technique.lesson().into(),
        look,
        focus,
        why,
        conclusion: conclusion(step),
        drawing,
        placements: step.placed.into_iter().collect(),
        eliminations: step.removed.iter().collect(),
    }
}

fn conclusion(step: &Step) -> String {
    if let Some((cell, digit)) = step.placed {
        return format!("Place {digit} in {cell}.");
    }
    // Digits that leave the same cells are named together.
    let (mut clauses, mut untold) = (Vec::new(), step.removed.digits());
    while let Some(first) = untold.first() {
        let cells = step.removed[first];
        let digits = untold.filter(|digit| step.removed[digit] == cells);
        clauses.push(format!("{} from {}", words::and(digits), words::and(cells)));
        untold -= digits;
    }
    format!("Remove {}.", clauses.join("; "))
}

/// An explanation being written. Each family of techniques adds its own methods.
struct Story<'a> {
    position: &'a Position,
    step: &'a Step,
    look: String,
    focus: CellSet,
    why: Vec<String>,
    drawing: Drawing,
}

impl Story<'_> {
    fn look(&mut self, focus: CellSet, words: String) {
        (self.focus, self.look) = (focus, words);
    }

    fn say(&mut self, paragraph: String) {
        self.why.push(paragraph);
    }

    /// Shows the candidates for some digits in some cells.
    fn show(&mut self, cells: CellSet, digits: DigitSet) {
        let shown = self.drawing.candidates;
        let wanted = |cell| if cells.contains(cell) { digits } else { DigitSet::EMPTY };
        self.drawing.candidates =
            Candidates::from_fn(|cell| shown[cell] | (self.position.digits(cell) & wanted(cell)));
    }

    fn show_digit(&mut self, digit: Digit) {
        self.show(CellSet::ALL, DigitSet::only(digit));
    }

    fn show_all(&mut self) {
        self.show(CellSet::ALL, DigitSet::ALL);
    }

    fn shade(&mut self, cells: CellSet, tone: Tone) {
        self.drawing.cells.push((cells, tone));
    }

    /// Rings those of the candidates that still stand.
    fn ring(&mut self, marks: Marks, tone: Tone) {
        let marks = marks & self.position.marks();
        let nodes = marks.digits().iter().map(|digit| (Node { cells: marks[digit], digit }, tone));
        self.drawing.nodes.extend(nodes);
    }

    fn link(&mut self, from: Node, to: Node, strong: bool) {
        self.drawing.links.push(Link { from, to, strong });
    }

    fn targets_see(&self) -> String {
        words::see(self.step.removed.cells())
    }
}

const fn node(cell: Cell, digit: Digit) -> Node {
    Node { cells: CellSet::only(cell), digit }
}
