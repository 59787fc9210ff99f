//! A page as one drawing, which no browser can split or reflow.

use std::fmt::Write;

use leptos::prelude::*;
use ninefold_engine::{
    Level,
    grid::{Cell, Digit, Grid},
    solver::Verdict,
};

use super::layout::{PAGE_HEIGHT, PAGE_WIDTH, Place, places};

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub givens: Grid,
    pub level: Option<Level>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Puzzles,
    Solutions,
}

pub fn sheet(puzzles: &[Puzzle], side: Side) -> impl IntoView + use<> {
    let title = match (side, puzzles.len()) {
        (Side::Puzzles, _) => "Sudoku",
        (Side::Solutions, 1) => "Solution",
        (Side::Solutions, _) => "Solutions",
    };
    let figure = |(index, (puzzle, place)): (usize, (&Puzzle, Place))| {
        let number = (puzzles.len() > 1).then(|| format!("No. {}", index + 1));
        let words = [number.as_deref(), puzzle.level.map(Level::title), warning(puzzle.verdict)];
        let caption = words.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let solution = puzzle.verdict.solution().filter(|_| side == Side::Solutions);
        view! {
            <text class="caption" x=place.x y=place.y - 2.2>{caption}</text>
            {grid(&puzzle.givens, solution.unwrap_or(&puzzle.givens), place)}
        }
    };
    let frame = format!("0 0 {PAGE_WIDTH} {PAGE_HEIGHT}");
    view! {
        <div class="sheet">
            <svg role="img" aria-label=format!("Page: {title}") viewBox=frame>
                <text class="heading" x="0.6" y="6">{title}</text>
                <text class="maker" x=PAGE_WIDTH - 0.6 y="6">"Ninefold"</text>
                {puzzles.iter().zip(places(puzzles.len())).enumerate().map(figure).collect_view()}
            </svg>
        </div>
    }
}

fn warning(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Unique(_) => None,
        Verdict::Multiple(_) => Some("This puzzle has several solutions"),
        Verdict::Conflict(_) | Verdict::Unsolvable => Some("This puzzle has no solution"),
    }
}

/// Drawn ten units to a cell, then scaled into its place.
fn grid(givens: &Grid, digits: &Grid, Place { x, y, side }: Place) -> impl IntoView + use<> {
    let digit = |(cell, digit): (Cell, Digit)| {
        let class = if givens[cell].is_some() { "given" } else { "found" };
        view! { <text class=class x=cell.column() * 10 + 5 y=cell.row() as f32 * 10.0 + 7.2>{digit.to_char()}</text> }
    };
    let placement = format!("translate({x} {y}) scale({})", side / 90.0);
    view! {
        <g transform=placement>
            <path class="cells" d=lines(10) />
            <path class="boxes" d=lines(30) />
            {digits.digits().map(digit).collect_view()}
        </g>
    }
}

fn lines(spacing: usize) -> String {
    let mut path = String::new();
    for offset in (0..=90).step_by(spacing) {
        let _ = write!(path, "M{offset} 0v90M0 {offset}h90");
    }
    path
}
