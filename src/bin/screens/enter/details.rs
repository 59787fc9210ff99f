//! What follows a verdict: the rating, or what is wrong and the changes on offer.

use leptos::prelude::*;
use ninefold_app::{components::figures, screen::Screen, selection::Selection};
use ninefold_engine::{
    diagnosis::{Ambiguity, COUNT_CAP, Contradiction},
    grid::{Cell, CellSet, Grid},
    logic::Assessment,
};

use super::{editor::Editor, examination::Detail, miniature::miniature, reading::grouped};
use crate::router::Router;

const OFFERS_AT_FIRST: usize = 3;

/// A change that is made only when the player picks it.
#[derive(Clone)]
struct Offer {
    label: String,
    result: Grid,
    cells: CellSet,
}

pub fn details(editor: Editor, detail: Detail) -> AnyView {
    let grid = editor.grid.get_untracked();
    match detail {
        Detail::Assessment(found) => assessment(&grid, found).into_any(),
        Detail::Contradiction(found) => contradiction(editor, &grid, &found).into_any(),
        Detail::Ambiguity(found) => ambiguity(editor, &grid, &found).into_any(),
    }
}

fn assessment(grid: &Grid, assessment: Assessment) -> impl IntoView + use<> {
    let router = Router::get();
    let techniques = assessment.techniques.into_iter().map(move |technique| {
        let label = technique.label();
        let study = move |_| router.open(Screen::Lessons(Some(technique.lesson.clone())), None);
        view! { <button type="button" class="button small" on:click=study>{label}</button> }
    });
    view! {
        <section class="card stack" aria-label="Difficulty">
            {figures(vec![
                ("Level", assessment.level.title().to_owned()),
                ("Rating", assessment.rating.to_string()),
                ("Givens", grid.filled().len().to_string()),
            ])}
            <div class="row" role="group" aria-label="Techniques needed, each with a lesson">
                {techniques.collect_view()}
            </div>
        </section>
    }
}

fn contradiction(editor: Editor, grid: &Grid, found: &Contradiction) -> impl IntoView + use<> {
    let fixes = found.fixes.iter().map(|fix| Offer {
        label: fix.to_string(),
        result: fix.applied_to(grid),
        cells: fix.cells(),
    });
    let advice = match found.fixes.len() {
        0 => "No single change gives one solution, so compare them all with the original.",
        1 => "This change gives one solution:",
        _ => "Each of these changes gives one solution, the likeliest first:",
    };
    view! {
        <section class="card stack" aria-label="What is wrong">
            <p>
                {format!("The {} givens in dashed frames contradict each other. ", found.givens.len())}
                {advice}
            </p>
            {offers(editor, fixes.collect())}
        </section>
    }
}

fn ambiguity(editor: Editor, grid: &Grid, found: &Ambiguity) -> impl IntoView + use<> {
    let differences = found.differences();
    let count = match found.count {
        Some(2) => "There are 2 solutions. They differ".to_owned(),
        Some(count) => format!("There are {} solutions. These two differ", grouped(count)),
        None => format!("There are over {} solutions. These two differ", grouped(COUNT_CAP)),
    };
    let solution = |(solution, name): (&Grid, &str)| {
        let differing = solution.restricted_to(differences);
        let digits: Vec<_> =
            differing.digits().map(|(cell, digit)| format!("{digit} in {}", place(cell))).collect();
        let label = format!("{name} solution: {}", digits.join("; "));
        view! { <div role="img" aria-label=label>{miniature(solution, grid.filled(), differences)}</div> }
    };
    let clues = found.settling_cells().iter().flat_map(|cell| {
        found.settling[cell].iter().map(move |digit| {
            let mut result = *grid;
            result[cell] = Some(digit);
            Offer {
                label: format!("Add {digit} in {}", place(cell)),
                result,
                cells: CellSet::only(cell),
            }
        })
    });
    let advice = if found.settling_cells().is_empty() {
        "No single clue would settle it: at least two are missing."
    } else {
        "One more clue in a cell with a dashed frame can settle it:"
    };
    view! {
        <section class="card stack" aria-label="What is missing">
            <p>{format!("{count} in the {} shaded cells.", differences.len())}</p>
            <div class="pair">{found.solutions.iter().zip(["First", "Second"]).map(solution).collect_view()}</div>
            <p>{advice}</p>
            {offers(editor, clues.collect())}
        </section>
    }
}

fn offers(editor: Editor, offers: Vec<Offer>) -> Option<impl IntoView> {
    let count = offers.len();
    let shown = RwSignal::new(OFFERS_AT_FIRST);
    let offer = move |(index, Offer { label, result, cells }): (usize, Offer)| {
        let point = move || {
            if let Some(cell) = cells.first() {
                editor.selection.set(Selection::only(cell));
            }
        };
        let accept = move |_| {
            point();
            editor.set_grid(result);
        };
        view! {
            <li hidden=move || { index >= shown.get() }>
                <button type="button" class="button" on:focus=move |_| point() on:mouseenter=move |_| point() on:click=accept>
                    {label}
                </button>
            </li>
        }
    };
    (count > 0).then(|| {
        view! {
            <ul class="offers">
                {offers.into_iter().enumerate().map(offer).collect_view()}
                <li hidden=move || { shown.get() >= count }>
                    <button type="button" class="button small" on:click=move |_| shown.set(count)>
                        {format!("Show all {count}")}
                    </button>
                </li>
            </ul>
        }
    })
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}
