//! Typing, pasting and dropping, which work wherever the focus is.

use leptos::{ev, html, prelude::*};
use ninefold_app::{
    components::focus_cell,
    keys::{Key, Press},
    screen::Screen,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, Event, File};

use super::{draft::Stroke, editor::Editor};
use crate::router::Router;

/// Less than this, pasted into a field, is an edit. More is a whole new puzzle.
const SHORTEST_PUZZLE: usize = 60;

pub fn listen(editor: Editor, board: NodeRef<html::Div>) {
    let router = Router::get();
    // The screen stays mounted, though hidden, under one that it has opened.
    let showing = move || board.get_untracked().filter(|board| board.offset_parent().is_some());
    let handles = [
        window_event_listener(ev::keydown, move |event| {
            if let Some(board) = showing()
                && type_key(editor, &event)
            {
                event.prevent_default();
                focus_cell(&board, editor.selection.get_untracked().cursor);
            }
        }),
        window_event_listener(ev::paste, move |event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            receive(editor, router, &event, data.filter(|_| showing().is_some()));
        }),
        window_event_listener(ev::drop, move |event| {
            receive(editor, router, &event, event.data_transfer().filter(|_| showing().is_some()));
        }),
    ];
    on_cleanup(move || handles.into_iter().for_each(WindowListenerHandle::remove));
}

/// Pictures go to the scanner.
pub fn open_file(editor: Editor, router: Router, file: File) {
    if file.type_().starts_with("image/") {
        router.open(Screen::Scan, Some(file));
    } else {
        editor.open_file(file);
    }
}

/// A link to a game in progress holds more than a puzzle, and has a screen of its own.
pub fn open_text(editor: Editor, router: Router, text: String) {
    let link = text.find("#g=").and_then(|at| text[at + 1..].split_whitespace().next());
    match link {
        Some(fragment) => router.open(Screen::Link(fragment.to_owned()), None),
        None => editor.open_text(text),
    }
}

/// Whether the key was used.
fn type_key(editor: Editor, event: &ev::KeyboardEvent) -> bool {
    match Press::from(event).meaning().filter(|_| !is_within(event, "input, textarea")) {
        Some(Key::Character { symbol: ' ', .. }) if is_within(event, "button, summary") => false,
        Some(Key::Character { symbol: 'z', control: true, shift: false }) => {
            editor.undo();
            true
        }
        key => key.and_then(Stroke::of).inspect(|&stroke| editor.press(stroke)).is_some(),
    }
}

fn receive(editor: Editor, router: Router, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet offers its cells both as text and as a picture; the text is exact.
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if !text.contains('\t') => open_file(editor, router, file),
        _ if text.is_empty() => return,
        _ if text.len() < SHORTEST_PUZZLE && is_within(event, "input, textarea") => return,
        _ => open_text(editor, router, text),
    }
    event.prevent_default();
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
