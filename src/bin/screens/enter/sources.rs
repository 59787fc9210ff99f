//! The other ways in: text, a file and the examples.

use leptos::{html, prelude::*};

use super::{
    editor::{Editor, Intake},
    listeners::open_file,
};
use crate::router::Router;

/// From the generator, at its top level.
const VERY_HARD: &str =
    "4..5.7..11..9...5..9..12...73....9....9...1....1....78...37..2..5...4..76..8.5..9";
/// Three digits have two cells between them in the last box. A search that fills in the rows in
/// order tries every way to fill those above before it gives up.
const UNSOLVABLE: &str =
    ".....5....8....1.....7.....6.....2......9......7...3..123..........8..4...9.....5";

pub fn sources(editor: Editor) -> impl IntoView {
    let router = Router::get();
    let picker = NodeRef::<html::Input>::new();
    let field = Memo::new(move |_| editor.draft.read().field());
    let open = move |_| {
        let Some(picker) = picker.get() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            open_file(editor, router, file);
        }
        // So that the same file can be picked again once it has been corrected.
        picker.set_value("");
    };
    let example = move |label: &'static str, line: &'static str| {
        let load = move |_| {
            editor.replace(line.parse().unwrap_or_default());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! { <button type="button" class="button small" on:click=load>{label}</button> }
    };
    view! {
        <div class="sources">
            <label for="puzzle-text">"Puzzle as text"</label>
            <button type="button" class="button small" on:click=move |_| picker.get().iter().for_each(|it| it.click())>
                "Open a file"
            </button>
            <input type="file" hidden node_ref=picker on:change=open />
            <textarea
                id="puzzle-text"
                rows=move || field.read().lines().count().clamp(3, 14)
                placeholder="Paste 81 digits with 0 for a blank, a grid, cells from a sheet or a link"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                aria-describedby="verdict"
                aria-invalid=move || matches!(*editor.intake.read(), Intake::Failed(_)).then_some("true")
                prop:value=move || field.get()
                on:input=move |event| editor.edit_text(event_target_value(&event))
            />
        </div>
        <div class="row" role="group" aria-labelledby="examples">
            <span id="examples" class="soft">"Examples"</span>
            {example("Very hard", VERY_HARD)}
            {example("Unsolvable", UNSOLVABLE)}
        </div>
    }
}
