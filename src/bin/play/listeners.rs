//! Events that reach the whole page.

use std::cell::Cell;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use ninefold_app::{
    components::focus_cell,
    keys::Press,
    platform::{
        query::Status,
        release, store,
        system::{is_way_out, is_within, monotonic_clock},
    },
    route::Route,
    settings::Switch,
};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, KeyboardEvent};

use crate::{
    app::Handle,
    glue,
    model::{Event, Notice, Play, Shortcut},
};

const TICK_MILLIS: u32 = 100;

pub fn listen(app: Handle) {
    let on = |name, handle: fn(Handle, web_sys::Event)| {
        let listener = Closure::<dyn Fn(_)>::new(move |event| untrack(|| handle(app, event)));
        let _ = window()
            .add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref());
    };
    on("keydown", |app, event| _ = key_down(app, event.unchecked_ref()));
    on("pagehide", |app, _| app.send(Event::Hidden(true)));
    on("pageshow", |app, _| look(app));
    // It is sent to the document, and a script's own need not bubble.
    let visibility_changed = Closure::<dyn Fn()>::new(move || look(app));
    document().set_onvisibilitychange(Some(visibility_changed.into_js_value().unchecked_ref()));
    // A tab out of sight catches up when it comes back.
    store::watch("", move || _ = (!document().hidden()).then(|| hear_store(app)));
    look(app);

    let on_parcel = move |parcel: Blob, start: String| app.receive(parcel, &start);
    glue::watch_parcels(&Closure::<dyn Fn(_, _)>::new(on_parcel).into_js_value());
    let on_address = move |address: String| untrack(|| app.show(Route::parse(&address)));
    glue::watch_address(&Closure::<dyn Fn(_)>::new(on_address).into_js_value());

    let tick = move || {
        if untrack(|| app.read(|play| play.is_due(monotonic_clock()))) {
            app.send(Event::Tick);
        }
    };
    Interval::new(TICK_MILLIS, tick).forget();
    Timeout::new(TICK_MILLIS, move || after_first_paint(app)).forget();
}

fn look(app: Handle) {
    app.send(Event::Hidden(document().hidden()));
    hear_store(app);
}

fn hear_store(app: Handle) {
    app.send(Event::Stored { is_failing: store::is_failing() });
}

fn after_first_paint(app: Handle) {
    app.start_chores();
    let is_offered = Cell::new(false);
    let offer_update = move || {
        if release::has_update() && !is_offered.replace(true) {
            app.send(Event::Notify(Notice::Update));
        }
    };
    release::watch(&Closure::<dyn Fn()>::new(offer_update).into_js_value());
}

fn key_down(app: Handle, event: &KeyboardEvent) -> Option<()> {
    // A screen that has arrived closes itself.
    if is_way_out(event) && app.screen_download() != Status::Idle {
        app.back();
    }
    let (is_covered, letter_keys, is_holding) = app.read(|play| {
        let is_covered = play.is_away() || play.modal().is_some();
        (is_covered, play.is_on(Switch::LetterKeys), play.pen().held.is_some())
    });
    let key = Press::from(event).meaning_at(app.read(Play::keypad_size))?;
    let shortcut = match Shortcut::of(key, letter_keys)? {
        Shortcut::NextMode if is_holding && is_within(event, ".cell") => Shortcut::Activate,
        shortcut => shortcut,
    };
    // Space and Enter belong to a focused button, and the arrows to a focused hint, which may scroll.
    let is_taken = match shortcut {
        Shortcut::NextMode => is_within(event, "button"),
        Shortcut::Activate => !is_within(event, ".cell"),
        Shortcut::Move(..) => is_within(event, ".hint"),
        _ => false,
    };
    if is_covered || is_taken || event.default_prevented() {
        return None;
    }
    event.prevent_default();
    app.send(Event::Shortcut(shortcut));
    let selection = app.read(Play::selection);
    if matches!(shortcut, Shortcut::Move(..) | Shortcut::Digit(_) | Shortcut::Write(..))
        && !selection.cells.is_empty()
    {
        focus_cell(&document().document_element()?, selection.cursor);
    }
    Some(())
}
