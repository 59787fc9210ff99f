//! A whole solution, a step at a time.

mod tour;

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    components::{BoardView, DrawingView, ExplanationText, Icon, IconButton},
    platform::engine::{Engine, EngineError},
    screen::Screen,
};
use ninefold_engine::{explanation::Explanation, grid::Grid};
use ninefold_worker::jobs::hints::Walk;

use crate::{page::Page, router::Router};
use tour::Tour;

#[component]
pub fn WalkthroughScreen(givens: Grid) -> impl IntoView {
    let tour = RwSignal::new(Tour::new(givens, Vec::new()));
    let answer = RwSignal::new(None::<Result<(), EngineError>>);
    let engine = Engine::default();
    spawn_local(async move {
        let steps = engine.run(Walk(givens)).await;
        answer.try_set(Some(steps.map(|steps| _ = tour.try_set(Tour::new(givens, steps)))));
    });
    let panel = move || match answer.get() {
        None => view! { <p class="message" role="status">"Working out the steps…"</p> }.into_any(),
        Some(Err(error)) => {
            view! { <p class="message bad" role="alert">{error.to_string()}</p> }.into_any()
        }
        Some(Ok(())) => {
            view! { {controls(tour)} <div aria-live="polite">{move || words(&tour.read())}</div> }
                .into_any()
        }
    };
    view! {
        <Page title="Walkthrough" layout="split pinned">
            <BoardView label="The puzzle at this step" board=Memo::new(move |_| tour.read().board())>
                <DrawingView explanation=Signal::derive(move || tour.read().step().cloned()) />
            </BoardView>
            <div class="stack">{panel}</div>
        </Page>
    }
}

fn controls(tour: RwSignal<Tour>) -> impl IntoView {
    let go_to = move |at| tour.update(|tour| tour.go_to(at));
    let at = move || tour.read().at();
    let skip = move || tour.read().next_elimination();
    // The ends are not disabled, because a disabled button would drop the keyboard's focus.
    view! {
        <div class="stepper">
            <IconButton icon=Icon::BACK label="Previous" on_click=move || go_to(at().saturating_sub(1)) />
            <input
                type="range"
                aria-label="Step"
                max=move || tour.read().end()
                prop:value=at
                on:input:target=move |event| go_to(event.target().value_as_number() as usize)
            />
            <IconButton icon=Icon::FORWARD label="Next" class="button primary" on_click=move || go_to(at() + 1) />
        </div>
        <div class="row spread">
            <span class="soft">{move || progress(&tour.read())}</span>
            <button
                type="button"
                class="button small"
                on:click=move |_| go_to(skip().unwrap_or(usize::MAX))
            >
                {move || if skip().is_some() { "Skip the singles" } else { "Skip to the end" }}
            </button>
        </div>
    }
}

fn progress(tour: &Tour) -> String {
    match tour.step() {
        Some(_) => format!("Step {} of {}", tour.at() + 1, tour.end()),
        None => "The end".into(),
    }
}

fn words(tour: &Tour) -> AnyView {
    match tour.step() {
        Some(step) => step_card(step.clone()).into_any(),
        None => view! { <p class="message">{tour.outcome()}</p> }.into_any(),
    }
}

fn step_card(explanation: Explanation) -> impl IntoView {
    let (router, title, lesson) =
        (Router::get(), explanation.title.clone(), explanation.lesson.clone());
    let study = move |_| router.open(Screen::Lessons(Some(lesson.clone())), None);
    view! {
        <section class="card stack">
            <div class="row spread">
                <h2>{title}</h2>
                <button type="button" class="button small" on:click=study>"Lesson"</button>
            </div>
            <ExplanationText explanation />
        </section>
    }
}
