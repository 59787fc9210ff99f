//! The list of a text's puzzles. Only one page of it is ever drawn.

use leptos::prelude::*;
use ninefold_app::components::{Icon, IconButton};
use ninefold_engine::grid::CellSet;

use super::{editor::Editor, miniature::miniature, reading::grouped};

const PAGE: usize = 4;

pub fn collection(editor: Editor) -> impl IntoView {
    let entries = editor.collection.read_untracked();
    let count = entries.len();
    let broken: Vec<_> = (0..count).filter(|&index| entries[index].is_err()).collect();
    let picked = RwSignal::new(entries.iter().position(Result::is_ok).unwrap_or(0));
    let page = RwSignal::new(picked.get_untracked() / PAGE);
    let pick = move |index: usize| {
        let Some(entry) = editor.collection.read_untracked().get(index).cloned() else { return };
        page.set(index / PAGE);
        if let Ok(grid) = entry {
            picked.set(index);
            editor.set_grid(grid);
        }
    };
    let item = move |index: usize| {
        let number = grouped(index + 1);
        Some(match editor.collection.read_untracked().get(index)? {
            Ok(grid) => view! {
                <li>
                    <button
                        type="button"
                        aria-label=format!("Puzzle {number}, {} givens", grid.filled().len())
                        aria-current=move || (picked.get() == index).then_some("true")
                        on:click=move |_| pick(index)
                    >
                        {miniature(grid, CellSet::ALL, CellSet::EMPTY)}
                        {number.clone()}
                    </button>
                </li>
            }
            .into_any(),
            Err(message) => {
                view! { <li class="message bad">{format!("Puzzle {number}, {message}")}</li> }
                    .into_any()
            }
        })
    };
    let go_to = move |event| {
        if let Ok(number) = event_target_value(&event).replace(',', "").trim().parse::<usize>() {
            pick(number.clamp(1, count) - 1);
        }
    };
    let faults = (!broken.is_empty()).then(|| {
        let summary = format!("{} could not be read.", grouped(broken.len()));
        let show_next = move |_| {
            let next = broken.iter().find(|&index| index / PAGE > page.get()).unwrap_or(&broken[0]);
            page.set(next / PAGE);
        };
        view! {
            <p class="row">
                {summary} <button type="button" class="button small" on:click=show_next>"Show the next"</button>
            </p>
        }
    });
    let is_first = Signal::derive(move || page.get() == 0);
    let is_last = Signal::derive(move || (page.get() + 1) * PAGE >= count);
    view! {
        <section class="collection card" aria-labelledby="collection-title">
            <header>
                <h2 id="collection-title">{format!("{} puzzles", grouped(count))}</h2>
                <IconButton icon=Icon::CLOSE label="Close the list" class="bare" on_click=move || editor.collection.set(Vec::new()) />
            </header>
            <ul>{move || (0..PAGE).map(|place| item(page.get() * PAGE + place)).collect_view()}</ul>
            <footer hidden={count <= PAGE}>
                <IconButton icon=Icon::BACK label="Earlier puzzles" class="bare" disabled=is_first on_click=move || *page.write() -= 1 />
                <label>"Go to number" <input type="text" inputmode="numeric" on:input=go_to /></label>
                <IconButton icon=Icon::FORWARD label="Later puzzles" class="bare" disabled=is_last on_click=move || *page.write() += 1 />
            </footer>
            {faults}
        </section>
    }
}
