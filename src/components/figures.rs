use leptos::prelude::*;
use ninefold_engine::game::{Tally, clock_text};

use super::element::{Element, block, text};

/// A row of named numbers.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    // The spaces keep the words apart when the text is read as a whole.
    let figure = |(name, value): (_, String)| {
        let [name, value] =
            [Element::new("DT", "").text(name), Element::new("DD", "").text(&value)];
        block("", vec![name, text(" "), value, text(" ")])
    };
    Element::new("DL", "figures").around(figures.into_iter().map(figure).collect())
}

pub fn tally_figures(tally: Tally) -> AnyView {
    figures(vec![
        ("Time", clock_text(tally.millis)),
        ("Hints", tally.hints.to_string()),
        ("Mistakes", tally.mistakes.to_string()),
    ])
}
