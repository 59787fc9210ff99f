//! The words of a hint.

use leptos::prelude::*;
use ninefold_app::{
    components::{ExplanationText, Icon, keep_focus},
    screen::Screen,
};
use ninefold_engine::{
    explanation::Explanation,
    game::Command,
    grid::{CellSet, Grid},
    hint::Advice,
};

use super::{action_button, text_button};
use crate::{hints::Stage, state::Play};

const PRIMARY: &str = "button small primary";

pub fn panel(play: Play) -> Option<impl IntoView> {
    let hints = play.hints.get();
    let next = move || play.hint();
    let (class, words, actions) = match hints.showing() {
        _ if play.paused.get() => return None,
        None if hints.stage == Stage::Hidden => return None,
        Some(Advice::Step(step)) if hints.stage == Stage::Where => {
            // The gap is where Lesson will go, so that Explain turns into Apply and keeps the focus.
            let actions = vec![().into_any(), text_button(PRIMARY, "Explain", next)];
            ("hint", paragraph(step.look.clone()), actions)
        }
        Some(Advice::Step(step)) => {
            let lesson = step.lesson.clone();
            let study = move || play.open(Screen::Lessons(Some(lesson.clone())), None);
            let actions = vec![
                text_button("button small", "Lesson", study),
                text_button(PRIMARY, "Apply", next),
            ];
            ("hint long", reasoning(step.clone()), actions)
        }
        Some(&Advice::Mistake { wrong, struck, solution }) => {
            let fault = fault(&play.board.read().digits(), wrong, struck);
            let (offer, remedy) = remedy(play, wrong | struck, solution);
            ("hint", paragraph(fault + offer), vec![remedy])
        }
        Some(Advice::Choice { cell, digits }) => {
            let digits = list(digits.iter().map(|digit| digit.to_string()).collect(), " or ");
            let text = format!(
                "Logic goes no further, as this puzzle has several solutions. In {cell}, {digits} will do."
            );
            ("hint", paragraph(text), vec![])
        }
        _ => ("hint thinking", paragraph("Looking for the next step…".into()), vec![]),
    };
    let close = action_button(
        play,
        "bare",
        (Icon::CLOSE, "Dismiss", |play| play.stop_hint()),
        false.into(),
    );
    Some(
        view! { <section class=class aria-label="Advice">{words}<div class="actions" on:mousedown=keep_focus>{actions}{close}</div></section> },
    )
}

fn paragraph(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

fn reasoning(explanation: Explanation) -> AnyView {
    let title = explanation.title.clone();
    view! {
        <h2>{title}</h2>
        <div class="words" tabindex="0"><ExplanationText explanation /></div>
    }
    .into_any()
}

fn remedy(play: Play, cells: CellSet, solution: Grid) -> (&'static str, AnyView) {
    if untrack(|| play.game(|game| game.rewound(&solution).is_some())) {
        let rewind = text_button(PRIMARY, "Rewind", move || play.rewind(&solution));
        (" Put that right, or rewind to just before the first mistake.", rewind)
    } else {
        ("", text_button(PRIMARY, "Take out", move || _ = play.apply(&Command::Erase(cells))))
    }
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
            format!("The centre notes in {cells} leave out the right digit.")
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
