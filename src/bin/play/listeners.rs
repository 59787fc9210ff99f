//! Events that reach the whole page.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use ninefold_app::{
    components::focus_cell, keys::Press, platform::store::BrowserStore, settings::Switch,
};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, KeyboardEvent};

use crate::{
    glue,
    input::Shortcut,
    notices::Notice,
    state::{Play, State},
};

const TICK_MILLIS: u32 = 100;

pub fn listen(play: Play) {
    let on = |name, handle: fn(Play, Event)| {
        let listener = Closure::<dyn Fn(Event)>::new(move |event| untrack(|| handle(play, event)));
        let _ = window()
            .add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref());
    };
    on("keydown", |play, event| _ = key_down(play, event.unchecked_ref()));
    on("hashchange", |play, _| play.follow_link());
    on("popstate", |play, _| play.history_moved());
    on("pagehide", |play, _| play.sync());
    on("storage", |play, _| {
        if !document().hidden() {
            play.follow_other_tab();
        }
    });
    on("beforeunload", |_, event| {
        if BrowserStore.has_unsaved() {
            event.prevent_default();
        }
    });
    on("paste", |play, event| {
        if let Some(data) =
            event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| !play.away.get())
        {
            play.receive(&data);
        }
    });
    // Left to itself, the browser would leave the app to show a dropped file.
    on("dragover", |_, event| event.prevent_default());
    on("drop", |play, event| {
        let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
        if data.files().is_some_and(|files| files.length() > 0) {
            event.prevent_default();
        }
        if !play.away.get() {
            play.receive(&data);
        }
    });

    let visibility_changed = Closure::<dyn Fn()>::new(move || {
        play.load_settings();
        play.sync();
    });
    document().set_onvisibilitychange(Some(visibility_changed.into_js_value().unchecked_ref()));
    Interval::new(TICK_MILLIS, move || untrack(|| play.tick())).forget();
}

/// Starts what can wait until the first board has been painted.
pub fn after_first_paint(play: Play) {
    Timeout::new(TICK_MILLIS, move || {
        play.examine(None);
        glue::work_offline(
            &Closure::<dyn Fn()>::new(move || play.notify(Notice::Update)).into_js_value(),
        );
    })
    .forget();
}

fn key_down(play: Play, event: &KeyboardEvent) -> Option<()> {
    if event.default_prevented() || is_covered(play) {
        return None;
    }
    let shortcut = Shortcut::of(Press::from(event).meaning()?, play.is_on(Switch::LetterKeys))?;
    // Space belongs to a focused button, and the arrows to a focused hint, which may scroll.
    let owner = match shortcut {
        Shortcut::NextMode => "button",
        Shortcut::Move(..) => ".hint",
        _ => ":not(*)",
    };
    if event
        .target()?
        .dyn_ref::<Element>()
        .is_some_and(|target| matches!(target.closest(owner), Ok(Some(_))))
    {
        return None;
    }
    event.prevent_default();
    play.perform(shortcut);
    let selection = play.selection.get();
    if matches!(shortcut, Shortcut::Move(..) | Shortcut::Write(..)) && !selection.cells.is_empty() {
        focus_cell(&document().document_element()?, selection.cursor);
    }
    Some(())
}

fn is_covered(play: &State) -> bool {
    play.away.get() || play.modal.get().is_some()
}
