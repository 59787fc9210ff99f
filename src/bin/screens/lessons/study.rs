//! One lesson: the idea and a worked example, then practice.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    components::{BoardView, DrawingView, ExplanationText},
    platform::engine::Engine,
};
use ninefold_engine::lesson::{Exercise, Lesson};
use ninefold_worker::jobs::lessons::SetExercises;

use super::practice::practice;
use crate::page::Page;

pub fn study(first: &'static Lesson) -> impl IntoView {
    let lesson = RwSignal::new(first);
    let engine = Engine::default();
    move || {
        let shown = lesson.get();
        let next = shown.next().map(|next| Callback::new(move |()| lesson.set(next)));
        stages(shown, engine, next)
    }
}

fn stages(lesson: &'static Lesson, engine: Engine, next: Option<Callback<()>>) -> impl IntoView {
    let exercises = RwSignal::new(None::<[Exercise; 2]>);
    let problem = RwSignal::new(None::<String>);
    let is_practising = RwSignal::new(false);
    spawn_local(async move {
        match engine.run(SetExercises(lesson.name().to_owned())).await {
            Ok(found) => _ = exercises.try_set(found),
            Err(error) => _ = problem.try_set(Some(error.to_string())),
        }
    });
    let example = Memo::new(move |_| exercises.get().map(|[example, _]| example));
    let worked = move || {
        let explanation = example.get()?.answer;
        Some(view! {
            <section class="card stack"><h2>"On this board"</h2><ExplanationText explanation /></section>
            <section class="card stack"><h2>"How to spot it"</h2><p>{lesson.search}</p></section>
            <button type="button" class="button primary" on:click=move |_| is_practising.set(true)>
                "Try it yourself"
            </button>
        })
    };
    move || {
        match is_practising.get().then(|| exercises.get()).flatten() {
        Some([_, exercise]) => {
            practice(lesson, exercise, (move || is_practising.set(false)).into(), next).into_any()
        }
        None => view! {
            <Page title=lesson.title layout="split pinned">
                <BoardView
                    label="Worked example"
                    board=Memo::new(move |_| example.get().map(|example| example.board).unwrap_or_default())
                >
                    <DrawingView explanation=Signal::derive(move || Some(example.get()?.answer)) />
                </BoardView>
                <div class="stack">
                    <section class="card stack"><h2>"The idea"</h2><p>{lesson.idea}</p></section>
                    {move || problem.get().map(|problem| view! { <p class="message bad" role="alert">{problem}</p> })}
                    {worked}
                </div>
            </Page>
        }
        .into_any(),
    }
    }
}
