//! A step as the player meets it: words, a drawing and its effects.
//!
//! This is plain data, so that the page can show a hint without carrying the logic that found it.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidates, Cell, CellSet, Digit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The technique's name, such as "Naked pair".
    pub title: String,
    /// Names the technique's lesson.
    pub lesson: String,
    /// Where to look, giving nothing else away.
    pub look: String,
    /// The cells that `look` speaks of.
    pub focus: CellSet,
    /// Why the step holds on this board, a paragraph each.
    pub why: Vec<String>,
    /// What follows, in one sentence.
    pub conclusion: String,
    pub drawing: Drawing,
    pub placements: Vec<(Cell, Digit)>,
    pub eliminations: Vec<(Cell, Digit)>,
}

/// The evidence for a step. Placements and eliminations are drawn on top of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// The candidates to show; none where the step reads best from the digits alone.
    pub candidates: Candidates,
    /// Cells to shade; later entries cover earlier ones.
    pub cells: Vec<(CellSet, Tone)>,
    /// Candidates to ring.
    pub nodes: Vec<(Node, Tone)>,
    pub links: Vec<Link>,
}

/// A digit in one cell, or in one of a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    /// Strong: at least one end is true. Weak: at most one is.
    pub strong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// The houses that the step takes place in.
    Context,
    /// The pattern itself, or the "true" side of a chain. Drawn round and blue.
    Primary,
    /// A second set, or the "false" side of a chain. Drawn square and amber.
    Secondary,
    /// A fin, a pivot or a third set. Drawn as a diamond, in purple.
    Tertiary,
}
