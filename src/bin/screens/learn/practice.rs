//! Finding a technique for oneself.

use leptos::{html, prelude::*};
use ninefold_app::{
    components::{BoardView, Detail, DrawingView, Keypad, explanation_text, text_button},
    editor::Stroke,
    route::Route,
    selection::Selection,
};
use ninefold_engine::{
    explanation::wide::Explanation,
    grid::wide::Digit,
    lesson::kinds::{Attempt, Exercise},
};

use super::{
    exercises::{board_of, exercises, no_such_lesson},
    topics::Topic,
};
use crate::frame::{Host, Page, listen_for_strokes};

#[derive(Clone, PartialEq)]
enum Search {
    /// With a remark on the last attempt, if there was one.
    Looking(Option<String>),
    Nudged,
    Found(Box<Explanation>),
    Shown,
}

pub fn practice(name: &str) -> AnyView {
    let Some(lesson) = Topic::named(name) else { return no_such_lesson() };
    let (host, frame) = (Host::get(), NodeRef::<html::Div>::new());
    let (exercises, meanwhile) = exercises(lesson);
    let exercise = Memo::new(move |_| exercises.get().map(|[_, exercise]| exercise));
    let selection = RwSignal::new(Selection::NONE);
    let search = RwSignal::new(Search::Looking(None));
    let answer = Signal::derive(move || match search.get() {
        Search::Found(step) => Some(*step),
        _ => Some(exercise.get()?.answer),
    });
    let is_over = Memo::new(move |_| matches!(*search.read(), Search::Found(_) | Search::Shown));
    let attempt = move |digit| {
        if let Some(exercise) = exercise.get().filter(|_| !is_over.get()) {
            search.set(outcome(&exercise, selection.get(), digit));
        }
    };
    listen_for_strokes(
        frame,
        selection.into(),
        || 9,
        move |stroke| {
            if let Stroke::Type(Some(digit)) = stroke {
                attempt(digit);
            }
        },
    );
    let detail = Signal::derive(move || match *search.read() {
        Search::Looking(_) => Detail::Candidates,
        Search::Nudged => Detail::FocusAndCandidates,
        Search::Found(_) | Search::Shown => Detail::Full,
    });
    let words = move || {
        let exercise = exercise.get()?;
        let (class, text) = match search.get() {
            Search::Looking(None) => ("message", task(&exercise)),
            Search::Looking(Some(remark)) => ("message warn", remark),
            Search::Nudged => ("message", exercise.answer.look),
            Search::Found(_) => ("message good", "That's it!".into()),
            Search::Shown => ("message", "Here it is.".into()),
        };
        Some(view! { <p class=class role="status">{text}</p> })
    };
    let controls = move || {
        exercise.read().as_ref()?;
        if is_over.get() {
            let study = move |next: Topic| {
                text_button("button primary", "Next lesson", move || {
                    host.go(Route::Lesson(next.name.into()));
                })
            };
            let explanation = answer.get()?;
            return Some(
                view! { <div class="card">{explanation_text(&explanation)}</div>{lesson.next().map(study)} }.into_any(),
            );
        }
        let keys = view! {
            <Keypad on_digit=attempt on_erase=move || selection.set(Selection::NONE) erase_label="Select nothing" />
            <div class="row">
                {text_button("button", "Where to look", move || search.set(Search::Nudged))}
                {text_button("button", "Show the answer", move || search.set(Search::Shown))}
            </div>
        };
        Some(keys.into_any())
    };
    let board = Memo::new(move |_| board_of(exercise.get()));
    let selecting = (selection.into(), Callback::new(move |next| selection.set(next)));
    view! {
        <Page title=format!("{}: your turn", lesson.title) layout="split">
            <div node_ref=frame>
                <BoardView label="Practice position" board selecting numbered=true><DrawingView board explanation=answer detail /></BoardView>
            </div>
            <div class="stack">{meanwhile}{words}{controls}</div>
        </Page>
    }
    .into_any()
}

fn task(exercise: &Exercise) -> String {
    let goal = if exercise.is_placing() {
        "the digit that goes there"
    } else {
        "a candidate that it loses"
    };
    format!("Find the next step with this technique. Choose a cell, then press {goal}.")
}

fn outcome(exercise: &Exercise, selection: Selection, digit: Digit) -> Search {
    let Some(cell) = selection.cells.single() else {
        return Search::Looking(Some("Choose a cell first.".into()));
    };
    Search::Looking(Some(match exercise.judge(cell, digit) {
        Attempt::Right(step) => return Search::Found(Box::new(step.clone())),
        Attempt::Unproven => {
            "That happens to be so, but this technique does not show it. Try again.".into()
        }
        Attempt::Wrong if exercise.is_placing() => format!("No, {cell} is not {digit}. Try again."),
        Attempt::Wrong => format!("No, the {digit} in {cell} has to stay. Try again."),
        Attempt::Absent => format!("{digit} is not a candidate in {cell}. Try again."),
    }))
}
