use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{button::Button, icon::Icon, mounted::with_element};

/// A modal dialog, open for as long as it is mounted. The browser's own `dialog` element keeps the
/// focus inside, closes on Escape and hands the focus back. `on_close` is called when the player
/// dismisses it; the owner then unmounts it.
pub fn dialog(
    (title, class): (&'static str, &'static str),
    on_close: Rc<dyn Fn()>,
    content: AnyView,
) -> AnyView {
    let inside = with_element(Box::new(|inside| {
        if let Some(dialog) = inside.parent_element() {
            let dialog: HtmlDialogElement = dialog.unchecked_into();
            let _ = untrack(|| dialog.show_modal());
            // Removing an open dialog would drop the focus; closing it first returns it.
            let dialog = send_wrapper::SendWrapper::new(dialog);
            on_cleanup(move || dialog.close());
        }
    }));
    let [on_dismissed, on_backdrop] = [on_close.clone(), on_close.clone()];
    // When one dialog replaces another, Leptos keeps the element, and the first one's `close` event
    // arrives after the second has opened it again.
    let closed = move |event: web_sys::Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            on_dismissed();
        }
    };
    let clicked = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            on_backdrop();
        }
    };
    view! {
        <dialog class=["dialog ", class].concat() aria-label=Some(title) on:close=closed on:click=clicked>
            <div node_ref=inside>
                <h2>{title}</h2>
                {content}
                {Button::new("bare dismiss", Some(Icon::CLOSE), "Close").view(move || on_close())}
            </div>
        </dialog>
    }
    .into_any()
}

#[component]
pub fn Dialog(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    dialog((title, class), Rc::new(move || _ = on_close.try_run(())), children())
}
