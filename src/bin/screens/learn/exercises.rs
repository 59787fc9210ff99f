//! A lesson's two positions, which the worker sets up.

use leptos::prelude::*;
use ninefold_app::platform::{
    engine::Engine,
    query::{Query, Status},
};
use ninefold_engine::{
    game::{Origin, wide::Board},
    lesson::kinds::Exercise,
};
use ninefold_worker::jobs::lessons::SetExercises;

use super::topics::Topic;
use crate::frame::{dead_end, failure};

/// The worked example and the practice position once they are there, and a message until then.
pub fn exercises(lesson: Topic) -> (Memo<Option<[Exercise; 2]>>, impl IntoView) {
    let engine = Engine::default();
    let query =
        Query::following(|| Some(()), move |()| engine.run(SetExercises(lesson.name.into())));
    let meanwhile = move || match query.status() {
        Status::Answered(Ok(_)) => None,
        Status::Answered(Err(fault)) => Some(failure(fault, move || query.retry())),
        _ => Some(view! { <p class="message loading">"Setting out the board…"</p> }.into_any()),
    };
    (Memo::new(move |_| query.answer(&())?.ok()?), meanwhile)
}

/// Empty until there is an exercise.
pub fn board_of(exercise: Option<Exercise>) -> Board {
    exercise
        .map(|it| Board::new(&it.puzzle).overlaid(&it.digits, Origin::Entered))
        .unwrap_or_default()
}

pub fn no_such_lesson() -> AnyView {
    dead_end("No such lesson", "This address names no lesson.".into())
}
