use leptos::prelude::*;
use ninefold_engine::game::{Tally, clock_text};

/// A row of named numbers.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    // The spaces keep the words apart when the text is read as a whole.
    let figure =
        |(name, value)| view! { <div><dt>{name}</dt>" "<dd>{value}</dd>" "</div> }.into_any();
    view! { <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl> }
        .into_any()
}

pub fn tally_figures(tally: Tally) -> AnyView {
    figures(vec![
        ("Time", clock_text(tally.millis)),
        ("Hints", tally.hints.to_string()),
        ("Mistakes", tally.mistakes.to_string()),
    ])
}
