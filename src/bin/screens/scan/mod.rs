//! Scanning: from a picture, through a review of its reading, to a game.

mod camera;
mod corners;
mod draft;
mod finding;
mod flow;
mod inspector;
mod intake;
mod libraries;
mod outline;
mod picture;
mod problem;
mod review;
mod scanner;
mod session;
mod stage;
mod steadiness;
mod tasks;

use leptos::prelude::*;
pub use libraries::OfflineScannerSetting;
use web_sys::File;

use self::{
    camera::Camera,
    corners::Corners,
    flow::Step,
    intake::{Choice, FileInput, accept_transfers},
    libraries::DownloadProgress,
    review::Review,
    session::Session,
    stage::Photo,
};
use crate::{page::Page, router::Router};

/// `tools/scan.js` follows the scanner through `data-ready` and `data-attempts`.
#[component]
pub fn ScanScreen(
    /// A picture that was dropped or pasted on another screen.
    file: Option<File>,
) -> impl IntoView {
    let router = Router::get();
    let session = Session::new();
    let (screen, input) = (NodeRef::new(), NodeRef::new());
    let is_dropping = accept_transfers(session, screen);
    session.warm_up();
    if let Some(file) = file {
        session.read_new(file.into());
    }

    let step = Memo::new(move |_| session.flow.read().step());
    let back = move || {
        if !session.back() {
            router.back();
        }
    };
    // Each step is a page of its own, so that its title takes the focus and is announced.
    let page = move || {
        let step = step.get();
        let (title, layout) = match step {
            Step::Choose => ("Scan a puzzle", "reading"),
            Step::Camera => ("Camera", "split"),
            Step::Reading => ("Reading the picture", "split"),
            Step::Corners => ("Mark the corners", "split"),
            Step::Review => ("Check the reading", "split"),
        };
        untrack(|| view! { <Page title layout on_back=back>{content(step, session, input)}</Page> })
    };
    view! {
        <div
            class="scan"
            class:dropping=is_dropping
            node_ref=screen
            data-ready=move || session.scanner.is_started()
            data-attempts=move || session.attempts.get()
        >
            {page}
            <FileInput session input label="Picture file" />
        </div>
    }
}

fn content(step: Step, session: Session, input: NodeRef<leptos::html::Input>) -> AnyView {
    let Session { preview, photo, straightened, draft, outline, engine, .. } = session;
    let go = move |label: &'static str, step: Step| {
        view! { <button type="button" class="button" on:click=move |_| session.go(step)>{label}</button> }
    };
    let notice = move || notice(session);
    match step {
        Step::Choose => view! { {notice} <Choice session file=input /> }.into_any(),
        Step::Camera => view! { <Camera session /> }.into_any(),
        Step::Reading => view! {
            <div class="scan-stage">
                <div class="scan-frame">
                    {move || preview.get().map(|pixels| view! { <Photo pixels label="Your picture" /> })}
                </div>
            </div>
            <div class="stack">
                <progress class="scan-busy" aria-label="Reading"></progress>
                <DownloadProgress />
                <button type="button" class="button" on:click=move |_| _ = session.back()>"Cancel"</button>
            </div>
        }
        .into_any(),
        Step::Corners => photo.get_untracked().map(|picture| view! {
                <Corners picture outline notice on_read=move || session.read_within_outline()>
                    {go("New picture", Step::Choose)}
                </Corners>
            }).into_any(),
        Step::Review => straightened.get_untracked().map(|picture| view! {
                <Review draft picture engine notice>
                    <div class="scan-actions">
                        {go("Adjust corners", Step::Corners)}
                        {go("New picture", Step::Choose)}
                    </div>
                </Review>
            }).into_any(),
    }
}

fn notice(session: Session) -> Option<impl IntoView> {
    let problem = session.flow.read().problem()?.clone();
    let retry = problem.may_pass().then(|| {
        view! { <button type="button" class="button" on:click=move |_| session.retry()>"Try again"</button> }
    });
    Some(view! {
        <div class="message bad scan-problem">
            <p role="alert">{problem.to_string()}</p>
            {retry}
        </div>
    })
}
