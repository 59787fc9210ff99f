//! Finding a technique for oneself.

use leptos::{ev, prelude::*};
use ninefold_app::{
    components::{BoardView, Detail, DrawingView, ExplanationText, Keypad},
    keys::{Key, Press},
    selection::Selection,
};
use ninefold_engine::{
    explanation::Explanation,
    grid::Digit,
    lesson::{Attempt, Exercise, Lesson},
};

use crate::page::Page;

#[derive(Clone, PartialEq)]
enum Progress {
    /// With a remark on the last attempt, if there was one.
    Looking(Option<String>),
    Nudged,
    Found(Box<Explanation>),
    Shown,
}

pub fn practice(
    lesson: &'static Lesson,
    exercise: Exercise,
    on_back: Callback<()>,
    next: Option<Callback<()>>,
) -> impl IntoView {
    let (board, exercise) = (exercise.board.clone(), StoredValue::new(exercise));
    let selection = RwSignal::new(Selection::NONE);
    let progress = RwSignal::new(Progress::Looking(None));
    let answer = move || match progress.get() {
        Progress::Found(step) => *step,
        _ => exercise.read_value().answer.clone(),
    };
    let is_over =
        Memo::new(move |_| matches!(*progress.read(), Progress::Found(_) | Progress::Shown));
    let attempt = move |digit| {
        if !is_over.get() {
            progress.set(outcome(&exercise.read_value(), selection.get(), digit));
        }
    };
    let type_digit = move |event: ev::KeyboardEvent| {
        if let Some(Key::Digit { digit, .. }) = Press::from(&event).meaning() {
            event.prevent_default();
            attempt(digit);
        }
    };
    let detail = Signal::derive(move || match *progress.read() {
        Progress::Looking(_) => Detail::Candidates,
        Progress::Nudged => Detail::FocusAndCandidates,
        Progress::Found(_) | Progress::Shown => Detail::Full,
    });
    let words = move || match progress.get() {
        Progress::Looking(None) => ("message", task(&exercise.read_value())),
        Progress::Looking(Some(remark)) => ("message warn", remark),
        Progress::Nudged => ("message", answer().look),
        Progress::Found(_) => ("message good", "That's it!".into()),
        Progress::Shown => ("message", "Here it is.".into()),
    };
    let controls = move || {
        if is_over.get() {
            return view! {
                <div class="card"><ExplanationText explanation=answer() /></div>
                {next.map(|next| view! {
                    <button type="button" class="button primary" on:click=move |_| next.run(())>"Next lesson"</button>
                })}
            }
            .into_any();
        }
        view! {
            <Keypad on_digit=attempt on_erase=move || selection.set(Selection::NONE) erase_label="Select nothing" />
            <div class="row">
                <button type="button" class="button" on:click=move |_| progress.set(Progress::Nudged)>
                    "Where to look"
                </button>
                <button type="button" class="button" on:click=move |_| progress.set(Progress::Shown)>
                    "Show the answer"
                </button>
            </div>
        }
        .into_any()
    };
    view! {
        <Page title=format!("{}: your turn", lesson.title) layout="split" on_back>
            <div on:keydown=type_digit>
                <BoardView label="Practice position" board selection>
                    <DrawingView explanation=Signal::derive(move || Some(answer())) detail />
                </BoardView>
            </div>
            <div class="stack">
                <p class=move || words().0 role="status">{move || words().1}</p>
                {controls}
            </div>
        </Page>
    }
}

fn task(exercise: &Exercise) -> String {
    let goal = if exercise.is_placing() {
        "the digit that goes there"
    } else {
        "a candidate that it loses"
    };
    format!("Find the next step with this technique. Choose a cell, then press {goal}.")
}

fn outcome(exercise: &Exercise, selection: Selection, digit: Digit) -> Progress {
    let Some(cell) = selection.cells.single() else {
        return Progress::Looking(Some("Choose a cell first.".into()));
    };
    Progress::Looking(Some(match exercise.judge(cell, digit) {
        Attempt::Right(step) => return Progress::Found(Box::new(step.clone())),
        Attempt::Unproven => {
            "That happens to be so, but this technique does not show it. Try again.".into()
        }
        Attempt::Wrong if exercise.is_placing() => format!("No, {cell} is not {digit}. Try again."),
        Attempt::Wrong => format!("No, the {digit} in {cell} has to stay. Try again."),
        Attempt::Absent => format!("{digit} is not a candidate in {cell}. Try again."),
    }))
}
