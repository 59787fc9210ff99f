use leptos::{ev, html, prelude::*};
use ninefold_app::{
    components::focus_cell,
    editor::Stroke,
    keys::{Key, Press},
    platform::system::is_within,
    selection::Selection,
};

/// Types on the board inside `frame` wherever the focus is, except in a field or a dialog.
/// `size` says how many digits there are.
pub fn listen_for_strokes(
    frame: NodeRef<html::Div>,
    selection: Signal<Selection>,
    size: impl Fn() -> usize + 'static,
    press: impl Fn(Stroke) + 'static,
) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let key = Press::from(&event).meaning_at(untrack(&size));
        let owner = match key {
            Some(Key::Character { symbol: ' ', .. }) => "button, input, select, textarea, dialog",
            _ => "input:not([type=radio]), select, textarea, dialog",
        };
        if let Some(stroke) = key.and_then(Stroke::of).filter(|_| !is_within(&event, owner)) {
            event.prevent_default();
            press(stroke);
            let selection = selection.get_untracked();
            // Focus would select the cell, and past the last one nothing is meant to be.
            if let Some(frame) = frame.get_untracked().filter(|_| !selection.cells.is_empty()) {
                focus_cell(&frame, selection.cursor);
            }
        }
    });
    on_cleanup(move || listener.remove());
}
