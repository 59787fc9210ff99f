use leptos::{html, prelude::*};
use ninefold_app::{
    components::{Icon, IconButton},
    screen::BACK_EVENT,
};

use crate::router::Router;

/// The frame of every screen: a way back, a title and the content.
#[component]
pub fn Page(
    #[prop(into)] title: Signal<String>,
    /// `reading` gives one narrow column. `split` puts the first child (a board) beside the second
    /// on wide screens, and above it on tall ones. `split pinned` keeps it in sight there too.
    #[prop(default = "reading")]
    layout: &'static str,
    /// Replaces going back a screen, for a screen with steps of its own.
    #[prop(into, optional)]
    on_back: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let router = Router::get();
    let heading = NodeRef::<html::H1>::new();
    let main = NodeRef::<html::Main>::new();
    // A screen reader starts at the title, unless the content has claimed the focus.
    Effect::new(move |_| {
        let claimed = main.get()?.matches(":focus-within").ok()?;
        heading.get().filter(|_| !claimed)?.focus().ok()
    });
    let back = move || on_back.map_or_else(|| router.back(), |on_back| on_back.run(()));
    let listener = window_event_listener_untyped(BACK_EVENT, move |_| {
        let cover = main.get_untracked().map(|main| main.closest("[hidden]"));
        if matches!(cover, Some(Ok(None))) {
            untrack(back);
        }
    });
    on_cleanup(move || listener.remove());
    view! {
        <main class="page" node_ref=main>
            <header>
                <IconButton icon=Icon::BACK label="Back" class="bare" on_click=back />
                <h1 tabindex="-1" node_ref=heading>{move || title.get()}</h1>
            </header>
            <div class=layout>{children()}</div>
        </main>
    }
}
