//! Plain elements, each compiled once.

use leptos::prelude::*;
use ninefold_app::components::keep_focus;

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A named set of buttons that leave the focus on the board.
pub fn group(class: &'static str, name: &'static str, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=Some(name) on:mousedown=keep_focus>{buttons}</div> }
        .into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn build(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    build(class, text.into())
}

pub fn span(class: &'static str, text: String) -> AnyView {
    view! { <span class=class>{text}</span> }.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}
