//! What is drawn on a board: a step's evidence, and the player's own marks.

use leptos::prelude::*;
use ninefold_engine::{
    explanation::{
        Tone,
        wide::{Explanation, Link, Node},
    },
    game::{
        Ink,
        wide::{Board, Mark},
    },
    grid::wide::{Cell, CellSet, Digit},
};

use super::{
    canvas::{Canvas, class_of},
    element::{self, block, paragraph},
    places::Places,
    rules::CELL,
};

/// How much of a step to give away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// Only where to look.
    Focus,
    /// The candidates, but not what is done with them: for practice.
    Candidates,
    FocusAndCandidates,
    #[default]
    Full,
}

#[component]
pub fn DrawingView(
    #[prop(into)] board: Signal<Board>,
    #[prop(into)] explanation: Signal<Option<Explanation>>,
    #[prop(into, optional)] detail: Signal<Detail>,
) -> impl IntoView {
    move || {
        Some(drawing(
            Places::of(board.read().geometry()),
            explanation.read().as_ref()?,
            detail.get(),
        ))
    }
}

/// A step's evidence, beneath the digits.
pub fn drawing(places: Places, explanation: &Explanation, detail: Detail) -> AnyView {
    svg("drawing", places, shapes(places, explanation, detail))
}

/// The player's marks, above the notes, and the candidate where they have begun a link.
pub fn marks_drawing(places: Places, marks: &[Mark], begun: Option<(Cell, Digit)>) -> AnyView {
    let mut canvas = Canvas::new(places);
    let node = |(cell, digit)| Node { cells: CellSet::only(cell), digit };
    for mark in marks.iter().filter(|mark| mark.ink().is_link()) {
        let [from, to] = mark.ends().map(node);
        canvas.line(&Link { from, to, strong: mark.ink() == Ink::Strong });
    }
    let mut ring = |(cell, digit), tone| {
        canvas.mark(cell, digit, tone);
        canvas.candidate(cell, digit, class_of(tone));
    };
    // A colour goes on top of the plain ring at the end of a link.
    for mark in marks.iter().filter(|mark| mark.ink().is_link()) {
        mark.ends().into_iter().for_each(|end| ring(end, Tone::Context));
    }
    for mark in marks {
        let tone = match mark.ink() {
            Ink::Blue => Tone::Primary,
            Ink::Amber => Tone::Secondary,
            Ink::Purple => Tone::Tertiary,
            Ink::Strong | Ink::Weak => continue,
        };
        ring(mark.ends()[0], tone);
    }
    if let Some((cell, digit)) = begun {
        canvas.place(cell, digit);
    }
    svg("marks", places, canvas.markup)
}

fn svg(class: &'static str, places: Places, shapes: String) -> AnyView {
    element::svg(class, &format!("0 0 {0} {0}", places.size() * CELL), shapes)
}

/// Why a step holds, and what follows from it.
pub fn explanation_text(Explanation { why, conclusion, drawing, .. }: &Explanation) -> AnyView {
    let legend = "Solid arrow: at least one end is true. Dashed arrow: at most one end is true.";
    let mut parts: Vec<_> = why.iter().map(|reason| paragraph("", reason)).collect();
    parts.push(paragraph("conclusion", conclusion));
    if !drawing.links.is_empty() {
        parts.push(paragraph("soft", legend));
    }
    block("explanation", parts)
}

fn shapes(places: Places, explanation: &Explanation, detail: Detail) -> String {
    let Explanation { drawing, placements, eliminations, .. } = explanation;
    let mut canvas = Canvas::new(places);
    if matches!(detail, Detail::Focus | Detail::FocusAndCandidates) {
        canvas.shade(explanation.focus, "focus");
        canvas.outline(explanation.focus);
    }
    if detail == Detail::Focus {
        return canvas.markup;
    }
    let filled: CellSet = placements.iter().map(|&(cell, _)| cell).collect();
    let is_full = detail == Detail::Full;
    if is_full {
        for &(cells, tone) in &drawing.cells {
            canvas.shade(cells, class_of(tone));
        }
        canvas.shade(filled, "place");
        canvas.outline(filled);
        drawing.links.iter().for_each(|link| canvas.arrow(link));
        for &(Node { cells, digit }, tone) in &drawing.nodes {
            cells.iter().for_each(|cell| canvas.mark(cell, digit, tone));
        }
    }
    for cell in Cell::all() {
        let mut digits = drawing.candidates[cell];
        if is_full {
            let marked = drawing.nodes.iter().filter(|(node, _)| node.cells.contains(cell));
            digits |= marked.map(|(node, _)| node.digit).collect();
        }
        for digit in digits {
            let is_result =
                placements.iter().chain(eliminations).any(|&effect| effect == (cell, digit));
            if !(is_full && is_result) {
                canvas.candidate(cell, digit, "");
            }
        }
    }
    if is_full {
        for &(cell, digit) in eliminations {
            canvas.strike(cell, digit);
        }
        for &(cell, digit) in placements {
            let is_alone = drawing.candidates[cell].without(digit).is_empty()
                && !drawing.nodes.iter().any(|(node, _)| node.cells.contains(cell));
            if is_alone { canvas.answer(cell, digit) } else { canvas.place(cell, digit) }
        }
    }
    canvas.markup
}
