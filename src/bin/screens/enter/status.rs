//! One message that says where things stand.

use leptos::{html, prelude::*};
use ninefold_app::platform::engine::EngineError;
use ninefold_engine::{grid::Grid, solver::Verdict};

use super::{
    editor::{Editor, Intake},
    examination::{Activity, is_only_begun},
};

pub fn status(editor: Editor, node: NodeRef<html::Div>) -> impl IntoView {
    let examination = editor.examination;
    let message = Memo::new(move |_| match editor.intake.get() {
        Intake::Reading => ("", "Reading…", String::new()),
        Intake::Failed(cause) => ("bad", "That could not be read.", sentence(&cause)),
        Intake::Settled => {
            describe(&editor.grid.get(), examination.verdict.get(), examination.activity.get())
        }
    });
    let action = Memo::new(move |_| match (editor.intake.get(), examination.activity.get()) {
        (Intake::Reading, _) => Some(Action::CancelReading),
        _ if editor.grid.get() == Grid::EMPTY => None,
        (Intake::Settled, Activity::Working) => Some(Action::CancelChecking),
        (Intake::Settled, Activity::Stopped(_)) => Some(Action::CheckAgain),
        _ => None,
    });
    let button = move |action: Action| {
        let (class, label) = match action {
            Action::CheckAgain => ("button small", "Check again"),
            _ => ("button small when-slow", "Cancel"),
        };
        let act = move |_| match action {
            Action::CancelReading => editor.cancel_reading(),
            Action::CancelChecking => examination.cancel(),
            Action::CheckAgain => examination.start(editor.grid.get()),
        };
        view! { <button type="button" class=class on:click=act>{label}</button> }
    };
    view! {
        <div class=move || format!("verdict message {}", message.read().0) tabindex="-1" node_ref=node>
            <p id="verdict" role="status">
                <b>{move || message.read().1}</b>" "{move || message.get().2}
            </p>
            {move || action.get().map(button)}
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    CancelReading,
    CancelChecking,
    CheckAgain,
}

/// The message's tone, its headline and the rest.
fn describe(
    grid: &Grid,
    verdict: Option<Verdict>,
    activity: Activity,
) -> (&'static str, &'static str, String) {
    let (tone, headline, rest) = match (verdict, activity) {
        _ if *grid == Grid::EMPTY => {
            ("", "Type the givens row by row.", "A 0, a dot or a space skips a cell.")
        }
        (Some(Verdict::Conflict(_)), _) => {
            ("bad", "The givens clash.", "The ringed digits repeat in a row, column or box.")
        }
        (Some(Verdict::Unsolvable), _) => {
            ("bad", "No solution.", "Nothing clashes yet, but the grid cannot be completed.")
        }
        (Some(Verdict::Unique(_)), _) => ("good", "One solution.", "This is a proper puzzle."),
        (Some(Verdict::Multiple(_)), _) if is_only_begun(grid) => {
            ("", "Several solutions so far.", "A puzzle takes at least 17 givens.")
        }
        (Some(Verdict::Multiple(_)), _) => (
            "warn",
            "Several solutions.",
            "A given may be missing. If you play it, any of them wins.",
        ),
        (None, Activity::Stopped(EngineError::Cancelled)) => ("", "Cancelled.", ""),
        (None, Activity::Stopped(error)) => return ("bad", "", error.to_string()),
        (None, _) => ("", "Checking…", ""),
    };
    (tone, headline, rest.to_owned())
}

fn sentence(phrase: &str) -> String {
    let mut symbols = phrase.chars();
    symbols
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(symbols)
        .chain(['.'])
        .collect()
}
