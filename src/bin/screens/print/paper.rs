//! A page as one drawing, which no browser can split or reflow.

use leptos::prelude::*;
use ninefold_app::components::{Depiction, diagram, rules_in_words};
use ninefold_engine::{
    Level,
    grid::wide::{Cell, Digit},
    puzzle::Checked,
};

use super::layout::{PAGE_HEIGHT, PAGE_WIDTH, Slot, slots};

/// What fits across the page in the rules' small type.
const LINE_LETTERS: usize = 140;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Puzzles,
    Solutions,
}

pub fn paper(puzzles: &[Checked], level: Option<Level>, side: Side) -> impl IntoView + use<> {
    let geometry = puzzles
        .first()
        .map(Checked::geometry)
        .filter(|it| !it.is_classic() && side == Side::Puzzles);
    let rules = geometry.map(|it| rules_in_words(it.size(), &it.kinds()));
    let title = match (side, puzzles.len()) {
        (Side::Puzzles, _) => geometry.map_or("Sudoku".into(), |it| it.title() + " Sudoku"),
        (Side::Solutions, 1) => "Solution".into(),
        (Side::Solutions, _) => "Solutions".into(),
    };
    let figure = |(index, (puzzle, slot)): (usize, (&Checked, Slot))| {
        let number = (puzzles.len() > 1).then(|| format!("No. {}", index + 1));
        let warning = (!puzzle.is_unique()).then_some("This puzzle has several solutions");
        let words = [number.as_deref(), level.map(Level::title), warning];
        let caption = words.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let digits = if side == Side::Solutions { puzzle.solution() } else { puzzle.givens() };
        let depict = |cell: Cell| {
            let index = cell.index_on_board(puzzle.geometry().size());
            let class = if puzzle.givens()[index] == 0 { "found" } else { "given" };
            Depiction { digit: Digit::new(digits[index]).map(|digit| (digit, class)), shade: None }
        };
        view! {
            <text class="caption" x=slot.x y=slot.y - 2.2>{caption}</text>
            <svg x=slot.x y=slot.y width=slot.side height=slot.side>{diagram(puzzle.geometry(), "", depict)}</svg>
        }
    };
    let lines = rules.as_deref().map(|rules| {
        let first_sentence = rules.find(". ").filter(|_| rules.len() > LINE_LETTERS);
        rules.split_at(first_sentence.map_or(rules.len(), |end| end + 1))
    });
    let sentences = lines.map(|(first, rest)| view! { {first.to_owned()}<tspan x="0.6" dy="2.9">{rest.to_owned()}</tspan> });
    let frame = format!("0 0 {PAGE_WIDTH} {PAGE_HEIGHT}");
    view! {
        <div class="sheet">
            <svg role="img" aria-label=format!("Page: {title}") viewBox=frame>
                <text class="heading" x="0.6" y="6">{title.clone()}</text>
                <text class="rules-line" x="0.6" y="9.6">{sentences}</text>
                <text class="maker" x=PAGE_WIDTH - 0.6 y="6">"Ninefold"</text>
                {puzzles.iter().zip(slots(puzzles.len())).enumerate().map(figure).collect_view()}
            </svg>
        </div>
    }
}
