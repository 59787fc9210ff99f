//! The ways in for a picture: the file dialog, the phone's camera app, dropping and pasting.

use leptos::{ev, html, prelude::*};
use ninefold_app::components::{Icon, IconButton, icon};
use web_sys::{DataTransfer, HtmlInputElement};

use super::{
    camera::has_camera, flow::Step, libraries::DownloadProgress, problem::Problem, session::Session,
};

const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.7v.1");
const VIEWFINDER: Icon =
    Icon("M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7.5 7.5h9v9h-9zM12 7.5v9M7.5 12h9");

/// A hidden input that hands whatever is chosen in it to the scanner.
#[component]
pub fn FileInput(
    session: Session,
    input: NodeRef<html::Input>,
    label: &'static str,
    /// Goes straight to a phone's camera app.
    #[prop(optional)]
    shoots: bool,
) -> impl IntoView {
    let chosen = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            session.read_new(file.into());
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    view! {
        <input
            node_ref=input
            type="file"
            accept="image/*"
            capture=shoots.then_some("environment")
            aria-label=label
            hidden
            on:change=chosen
        />
    }
}

#[component]
pub fn Choice(session: Session, file: NodeRef<html::Input>) -> impl IntoView {
    let shot = NodeRef::<html::Input>::new();
    let open =
        |input: NodeRef<html::Input>| move || input.get().iter().for_each(|input| input.click());
    let camera = has_camera().then(|| {
        let start = move || session.go(Step::Camera);
        view! { <IconButton icon=VIEWFINDER label="Use the camera" class="button primary" on_click=start /> }
    });
    let resume = session.flow.read_untracked().has_review().then(|| {
        let resume = move || session.go(Step::Review);
        view! { <IconButton icon=Icon::GRID label="Return to the last reading" on_click=resume /> }
    });
    view! {
        <div class="card stack scan-choice">
            {icon(VIEWFINDER)}
            <p>"A newspaper, a book or a screenshot, even with your own digits on it."</p>
            {camera}
            <IconButton icon=Icon::CAMERA label="Take a photo" class="button touch-only" on_click=open(shot) />
            <IconButton icon=PICTURE label="Choose a picture" on_click=open(file) />
            {resume}
            <p class="soft mouse-only">"Or drop a picture here, or paste one."</p>
            <p class="soft">"Pictures never leave this device."</p>
            <FileInput session input=shot label="Photo from the camera" shoots=true />
        </div>
        <DownloadProgress />
    }
}

/// Takes pictures dropped or pasted anywhere while `screen` is showing. The signal is true while
/// one is held over the page.
pub fn accept_transfers(session: Session, screen: NodeRef<html::Div>) -> Signal<bool> {
    let is_hovering = RwSignal::new(false);
    let claim = move |event: &ev::Event| {
        let is_showing = screen.get_untracked().is_some_and(|screen| screen.offset_height() > 0);
        if is_showing {
            event.prevent_default();
        }
        is_showing
    };
    let take = move |transfer: Option<DataTransfer>| match transfer
        .and_then(|transfer| transfer.files()?.get(0))
    {
        Some(file) => session.read_new(file.into()),
        None => session.fail(Problem::NotAPicture),
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| is_hovering.set(claim(&event))),
        window_event_listener(ev::dragleave, move |_| is_hovering.set(false)),
        window_event_listener(ev::drop, move |event| {
            is_hovering.set(false);
            if claim(&event) {
                take(event.data_transfer());
            }
        }),
        window_event_listener(ev::paste, move |event| {
            if claim(&event) {
                take(event.clipboard_data());
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    is_hovering.into()
}
