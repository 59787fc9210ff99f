//! A whole solution, a step at a time.

use leptos::prelude::*;
use ninefold_app::{
    components::{BoardView, Button, DrawingView, Icon, IconButton, explanation_text, text_button},
    platform::{
        engine::Engine,
        query::{Query, Status},
        store::BrowserStore,
    },
    route::Route,
};
use ninefold_engine::{
    explanation::wide::Explanation,
    game::{Tally, wide::Board},
    puzzle::Setup,
    save::Ledger,
};
use ninefold_worker::jobs::hints::Walk;

use super::tour::Tour;
use crate::frame::{Host, Page, dead_end, failure, note_help, note_solution_seen};

pub fn walkthrough(code: &str) -> AnyView {
    match code.parse() {
        Ok(puzzle) => {
            steps_of(StoredValue::new(puzzle), StoredValue::new(code.to_owned())).into_any()
        }
        Err(_) => dead_end("No such page", "This address names no puzzle to walk through.".into()),
    }
}

fn steps_of(puzzle: StoredValue<Setup>, code: StoredValue<String>) -> impl IntoView {
    let (host, engine) = (Host::get(), Engine::default());
    let steps = Query::following(|| Some(()), move |()| engine.run(Walk(puzzle.get_value())));
    let start = Board::new(&puzzle.read_value());
    let tour = Memo::new(move |_| {
        let at = if let Route::Walkthrough(_, at) = host.route() { at } else { 0 };
        Tour::new(start.clone(), steps.answer(&()).and_then(Result::ok).unwrap_or_default(), at)
    });
    let board = Memo::new(move |_| tour.read().board());
    // The first step shows no more than a hint does.
    Effect::new(move || match (tour.read().end(), tour.read().at()) {
        (0, _) => {}
        (_, 0) => note_help(&puzzle.get_value(), Tally { hints: 1, ..Tally::default() }),
        _ => note_solution_seen(&puzzle.get_value()),
    });
    let was_seen = Ledger::of(&BrowserStore, &puzzle.get_value()).solution_seen;
    let warning = "The first step counts as a hint. After that, this puzzle earns no record.";
    let go_to = move |at: usize| {
        host.replace(Route::Walkthrough(code.get_value(), at.min(tour.read().end())));
    };
    let (zoomed, is_large) = (RwSignal::new(false), puzzle.read_value().geometry().size() > 9);
    let zoom = move || {
        let button = Button {
            is_pressed: Some(zoomed.get()),
            ..Button::new("button small zoom", Some(Icon::LENS), "Zoom")
        };
        is_large.then(
            || view! { <div class="row">{button.view(move || *zoomed.write() ^= true)}</div> },
        )
    };
    let panel = move || match steps.status() {
        Status::Answered(Ok(_)) => view! {
            {controls(tour, go_to)}
            {zoom}
            <p class="soft" hidden=was_seen>{warning}</p>
            <div aria-live="polite">{move || words(host, &tour.read())}</div>
        }
        .into_any(),
        Status::Answered(Err(fault)) => failure(fault, move || steps.retry()),
        _ => view! { <p class="message" role="status">"Working out the steps…"</p> }.into_any(),
    };
    view! {
        <Page title="Walkthrough" layout="split pinned">
            <BoardView label="The puzzle at this step" numbered=true board zoomed>
                <DrawingView board explanation=Signal::derive(move || tour.read().step().cloned()) />
            </BoardView>
            <div class="stack">{panel}</div>
        </Page>
    }
}

fn controls(
    tour: Memo<Tour>,
    go_to: impl Fn(usize) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let at = move || tour.read().at();
    let skip = move || tour.read().next_elimination();
    // The ends are not disabled, because a disabled button would drop the keyboard's focus.
    view! {
        <div class="stepper" data-repeats>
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

fn words(host: Host, tour: &Tour) -> AnyView {
    match tour.step() {
        Some(step) => step_card(host, step.clone()).into_any(),
        None => view! { <p class="message">{tour.outcome()}</p> }.into_any(),
    }
}

fn step_card(host: Host, explanation: Explanation) -> impl IntoView {
    let (title, lesson) = (explanation.title.clone(), explanation.lesson.clone());
    let study = move || host.go(Route::Lesson(lesson.clone()));
    view! {
        <section class="card stack">
            <div class="row spread">
                <h2>{title}</h2>
                {text_button("button small", "Lesson", study)}
            </div>
            {explanation_text(&explanation)}
        </section>
    }
}
