//! The list of lessons.

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, icon},
    route::Route,
};

use super::topics::Topic;
use crate::frame::{Host, Page};

pub fn contents() -> impl IntoView {
    let host = Host::get();
    let entry = move |&lesson: &Topic| {
        let open = move |_| host.go(Route::Lesson(lesson.name.into()));
        view! {
            <li>
                <button type="button" on:click=open>
                    <b>{lesson.title}</b>" "<span class="soft">{lesson.gist}</span>{icon(Icon::FORWARD)}
                </button>
            </li>
        }
    };
    let chapter = move |lessons: &[Topic]| {
        view! {
            <section class="stack">
                <h2>{lessons[0].chapter}</h2>
                <ul class="lessons">{lessons.iter().map(entry).collect_view()}</ul>
            </section>
        }
    };
    let topics: Vec<_> = Topic::all().collect();
    view! {
        <Page title="Lessons">
            <p class="soft">"Each lesson has a worked example, and a position to try for yourself."</p>
            {topics.chunk_by(|one, next| one.chapter == next.chapter).map(chapter).collect_view()}
        </Page>
    }
}
