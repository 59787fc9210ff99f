//! The list of lessons, and each lesson.

mod practice;
mod study;

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, icon},
    screen::Screen,
};
use ninefold_engine::lesson::{CHAPTERS, Lesson};

use crate::{page::Page, router::Router};

#[component]
pub fn LessonsScreen(name: Option<String>) -> impl IntoView {
    match name.as_deref().and_then(Lesson::named) {
        Some(lesson) => study::study(lesson).into_any(),
        None => contents().into_any(),
    }
}

fn contents() -> impl IntoView {
    let router = Router::get();
    let entry = move |lesson: &'static Lesson| {
        let open = move |_| router.open(Screen::Lessons(Some(lesson.name().to_owned())), None);
        view! {
            <li>
                <button type="button" on:click=open>
                    <b>{lesson.title}</b>" "<span class="soft">{lesson.gist}</span>{icon(Icon::FORWARD)}
                </button>
            </li>
        }
    };
    let chapter = move |&(title, lessons): &(&'static str, &'static [Lesson])| {
        view! {
            <section class="stack">
                <h2>{title}</h2>
                <ul class="lessons">{lessons.iter().map(entry).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <Page title="Lessons">
            <p class="soft">"Each lesson has a worked example, and a position to try for yourself."</p>
            {CHAPTERS.iter().map(chapter).collect_view()}
        </Page>
    }
}
