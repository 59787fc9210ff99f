//! One lesson: the idea and a worked example.

use leptos::prelude::*;
use ninefold_app::{
    components::{BoardView, DrawingView, explanation_text, text_button},
    route::Route,
};

use super::{
    exercises::{board_of, exercises, no_such_lesson},
    topics::Topic,
};
use crate::frame::{Host, Page};

pub fn study(name: &str) -> AnyView {
    let Some(lesson) = Topic::named(name) else { return no_such_lesson() };
    let host = Host::get();
    let (exercises, meanwhile) = exercises(lesson);
    let example = Memo::new(move |_| exercises.get().map(|[example, _]| example));
    let board = Memo::new(move |_| board_of(example.get()));
    let worked = move || {
        let explanation = example.get()?.answer;
        let practise = move || host.go(Route::Practice(lesson.name.into()));
        Some(view! {
            <section class="card stack"><h2>"On this board"</h2>{explanation_text(&explanation)}</section>
            <section class="card stack"><h2>"How to spot it"</h2><p>{lesson.search}</p></section>
            {text_button("button primary", "Try it yourself", practise)}
        })
    };
    view! {
        <Page title=lesson.title layout="split pinned">
            <BoardView label="Worked example" numbered=true board>
                <DrawingView board explanation=Signal::derive(move || Some(example.get()?.answer)) />
            </BoardView>
            <div class="stack">
                <section class="card stack"><h2>"The idea"</h2><p>{lesson.idea}</p></section>
                {meanwhile}
                {worked}
            </div>
        </Page>
    }
    .into_any()
}
