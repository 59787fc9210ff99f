//! The words of a hint.

use leptos::prelude::*;
use ninefold_app::{
    components::{
        element::{Element, group, nothing, paragraph},
        explanation_text, text_button,
    },
    route::Route,
};
use ninefold_engine::{
    explanation::wide::Explanation,
    grid::wide::{CellSet, Grid},
    hint::kinds::Advice,
};

use super::{
    actions::{dismiss_button, event_button},
    region::region,
};
use crate::{
    app::Handle,
    model::{Event, Hint, Shortcut, Stage},
};

const PRIMARY: &str = "button small primary";

pub fn panel(app: Handle) -> AnyView {
    region(
        app,
        |play| (!play.is_paused()).then(|| play.hint().clone()),
        |app, hint| hint.as_ref().map_or_else(nothing, |hint| advice(app, hint)),
    )
}

fn advice(app: Handle, hint: &Hint) -> AnyView {
    let next = |label| event_button(app, PRIMARY, label, || Event::Shortcut(Shortcut::Hint));
    let (class, words, mut actions) = match hint.showing() {
        None if hint.stage() == Stage::Hidden => return nothing(),
        Some(Advice::Step(step)) if hint.stage() == Stage::Where => {
            // The gap is where Lesson will go, so that Explain turns into Apply and keeps the focus.
            ("hint", sentence(&step.look), vec![nothing(), next("Explain")])
        }
        Some(Advice::Step(step)) => {
            let lesson = step.lesson.clone();
            let study = move || app.go(Route::Lesson(lesson.clone()));
            let actions = vec![text_button("button small", "Lesson", study), next("Apply")];
            ("hint long", reasoning(step), actions)
        }
        Some(&Advice::Mistake { wrong, struck, solution }) => {
            let game = app.read(|play| play.game().clone());
            let label = if game.rewound(&solution).is_some() { "Rewind" } else { "Take out" };
            let text = fault(&game.board().digits(), wrong, struck);
            ("hint", sentence(&text), vec![event_button(app, PRIMARY, label, || Event::Remedy)])
        }
        Some(Advice::Choice { cell, digits }) => {
            let digits = list(digits.iter().map(|digit| digit.to_string()).collect(), " or ");
            let text = format!(
                "Logic goes no further, as this puzzle has several solutions. In {cell}, {digits} will do."
            );
            ("hint", sentence(&text), vec![])
        }
        _ => ("hint thinking", sentence("Looking for the next step…"), vec![]),
    };
    actions.push(dismiss_button(app, || Event::DismissHint));
    Element::new("SECTION", class)
        .set("aria-label", "Advice")
        .around(vec![words, group("actions", "This hint").around(actions)])
}

/// It can take the focus, because on a small screen it may have to scroll.
fn words(parts: Vec<AnyView>) -> AnyView {
    Element::new("DIV", "words").set("tabindex", "0").around(parts)
}

fn sentence(text: &str) -> AnyView {
    words(vec![paragraph("", text)])
}

fn reasoning(step: &Explanation) -> AnyView {
    words(vec![Element::new("H2", "").text(&step.title), explanation_text(step)])
}

fn fault(digits: &Grid, wrong: CellSet, struck: CellSet) -> String {
    let entries: Vec<_> = digits
        .restricted_to(wrong)
        .digits()
        .map(|(cell, digit)| format!("{digit} in {cell}"))
        .collect();
    match entries.len() {
        0 => {
            let cells = list(struck.iter().map(|cell| cell.to_string()).collect(), " and ");
            format!("The notes in {cells} leave out the right digit.")
        }
        1 => format!("The {} is wrong.", entries[0]),
        _ => format!("The {} are wrong.", list(entries, " and ")),
    }
}

/// "a, b and c", cut short where it would not fit.
fn list(mut items: Vec<String>, conjunction: &str) -> String {
    const LONGEST: usize = 9;
    if items.len() > LONGEST {
        let others = items.split_off(3).len();
        items.push(format!("{others} others"));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { [&items.join(", "), conjunction, &last].concat() }
}
