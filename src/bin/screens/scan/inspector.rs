//! The selected cell: a close look at it in the photo, and whose digit it holds.

use leptos::prelude::*;
use ninefold_app::selection::Selection;
use ninefold_engine::game::Origin;
use web_sys::ImageData;

use super::{draft::Draft, stage::Photo};

#[component]
pub fn Inspector(
    draft: RwSignal<Draft>,
    selection: RwSignal<Selection>,
    /// The straightened photo.
    picture: ImageData,
    /// Asks for the next doubtful cell.
    #[prop(into)]
    on_next: Callback<()>,
) -> impl IntoView {
    let cell = Memo::new(move |_| selection.get().cells.first());
    let origin = Memo::new(move |_| draft.read().board()[cell.get()?].origin());
    let kind = move |label: &'static str, kind: Origin| {
        view! {
            <button
                type="button"
                class="button"
                disabled=move || origin.get().is_none()
                aria-pressed=move || (origin.get() == Some(kind)).to_string()
                on:click=move |_| draft.update(|draft| draft.classify(selection.get().cells, kind))
            >
                {label}
            </button>
        }
    };
    let shift = move || {
        let percent = |cells: usize| cells as f32 * -100.0 / 9.0;
        let cell = selection.get().cursor;
        format!("{}% {}%", percent(cell.column()), percent(cell.row()))
    };
    view! {
        <p class="scan-inspector soft" hidden=move || cell.get().is_some()>
            "To correct a cell, tap it and then the right digit."
        </p>
        <div class="scan-inspector" hidden=move || cell.get().is_none()>
            <div class="scan-loupe">
                <div style:translate=shift><Photo pixels=picture /></div>
            </div>
            <div class="scan-kind" role="group" aria-label="Kind of digit">
                {kind("Given", Origin::Given)}
                {kind("Mine", Origin::Entered)}
            </div>
            <button
                type="button"
                class="button"
                aria-label="Next doubtful cell"
                hidden=move || draft.read().doubtful().is_empty()
                on:click=move |_| on_next.run(())
            >
                "Next"
            </button>
        </div>
    }
}
