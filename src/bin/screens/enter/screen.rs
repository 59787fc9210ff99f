use leptos::{html, prelude::*};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad, focus_cell, icon, keep_focus},
    editor::Stroke,
    outcome::{Outcome, Start},
    platform::query::Status,
    route::Route,
};
use ninefold_engine::{
    game::{Board, Origin},
    grid::{CellSet, Grid},
    puzzle::Puzzle,
};

use super::{
    collection::collection,
    details::details,
    draft::Draft,
    examination::{Diagnosis, Examination},
    sources::sources,
    status::status,
    workbench::{Reveal, Workbench},
};
use crate::frame::{Host, Page, listen_for_strokes, note_solution_seen, solve_dialog};

pub fn screen() -> impl IntoView {
    let bench = Workbench::new();
    Host::get().on_parcel(move |parcel| bench.open(parcel));
    let (frame, verdict) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let selection: Signal<_> = bench.draft.memo(Draft::selection).into();
    listen_for_strokes(frame, selection, move |stroke| bench.press(stroke));
    let focus_board = move || {
        let selection = selection.get_untracked();
        if let Some(frame) = frame.get().filter(|_| !selection.cells.is_empty()) {
            focus_cell(&frame, selection.cursor);
        }
    };
    Effect::new(focus_board);

    // While the text is unread or unreadable, what is known of the board says nothing about it.
    let settled = Memo::new(move |_| (bench.intake() == Status::Idle).then(|| bench.grid.get()));
    let examination = Examination::new(settled);
    let puzzle = Memo::new(move |_| examination.checked.get()?.ok());
    let revealed = Memo::new(move |_| {
        puzzle.get().filter(|it| bench.reveal.get() == Reveal::Of(*it.givens()))
    });
    Effect::new(move || revealed.read().iter().for_each(|it| note_solution_seen(it.givens())));
    let board = Signal::derive(move || {
        let solution = revealed.get().map(|puzzle| *puzzle.solution()).unwrap_or_default();
        Board::new(&bench.grid.get()).overlaid(&solution, Origin::Solved)
    });
    let highlights =
        Memo::new(move |_| highlights(&bench.grid.get(), examination.diagnosis.read().as_ref()));
    let has_list = bench.draft.memo(|draft| draft.list().is_some());
    let panel =
        move || if has_list.get() { collection(bench).into_any() } else { keys(bench).into_any() };
    // A remedy belongs beside its verdict. The rating is long, and would push the text field away.
    let details = move |is_rating: bool| {
        let found = examination.diagnosis.get()?;
        (matches!(found, Diagnosis::Assessment(_)) == is_rating).then(|| details(bench, found))
    };
    let select = Callback::new(move |next| bench.draft.change(|draft| draft.select(next)));
    view! {
        <Page title="Enter a puzzle" layout="split">
            <div node_ref=frame>
                <BoardView label="Puzzle being entered" board selecting=(selection, select) highlights numbered=true />
            </div>
            <div class="enter stack">
                {panel}
                {actions(bench, examination, revealed, verdict, focus_board)}
                {status(bench, examination, verdict)}
                {move || details(false)}
                {sources(bench)}
                {move || details(true)}
            </div>
        </Page>
    }
}

fn highlights(grid: &Grid, diagnosis: Option<&Diagnosis>) -> Highlights {
    let (flagged, flag) = match diagnosis {
        Some(Diagnosis::Contradiction(found)) => (found.givens, "part of the contradiction"),
        Some(Diagnosis::Ambiguity(found)) => (found.settling_cells(), "a clue here can settle it"),
        _ => (CellSet::EMPTY, ""),
    };
    Highlights { clashes: grid.clashes(), flagged, flag, ..Highlights::default() }
}

fn keys(bench: Workbench) -> impl IntoView {
    view! {
        <div class="enter-keys" data-repeats>
            <Keypad on_digit=move |digit| bench.press(Stroke::Type(Some(digit))) on_erase=move || bench.press(Stroke::Back) />
            <button type="button" on:mousedown=keep_focus on:click=move |_| bench.press(Stroke::Type(None))>"Skip"</button>
        </div>
    }
}

fn actions(
    bench: Workbench,
    examination: Examination,
    revealed: Memo<Option<Puzzle>>,
    verdict: NodeRef<html::Div>,
    focus_board: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (host, is_asking) = (Host::get(), RwSignal::new(false));
    let puzzle = move || examination.checked.get()?.ok().filter(|it| *it.givens() != Grid::EMPTY);
    let is_unplayable = Signal::derive(move || puzzle().is_none());
    let is_improper = Signal::derive(move || !puzzle().is_some_and(|it| it.is_unique()));
    let reset = move || {
        bench.change(|draft| draft.start_afresh(Grid::EMPTY));
        focus_board();
    };
    let press_solve = move |_| {
        let is_hopeless = matches!(bench.intake(), Status::Answered(_))
            || matches!(examination.checked.get(), Some(Err(_)));
        if revealed.read().is_some() {
            bench.reveal.set(Reveal::Nothing);
        } else if is_hopeless {
            // The verdict says why.
            verdict.get().map(|verdict| verdict.focus());
        } else {
            is_asking.set(true);
        }
    };
    // A solution that is still on its way shows when it comes.
    let solve = move || {
        let is_reading = bench.intake() == Status::Waiting;
        bench.reveal.set(if is_reading { Reveal::OnceRead } else { Reveal::Of(bench.grid.get()) });
    };
    let givens = move || (bench.intake() == Status::Idle).then(|| bench.grid.get());
    let walk = move || host.go(Route::Walkthrough(bench.grid.get(), 0));
    let play = move || _ = puzzle().map(|puzzle| host.leave(Outcome::play(puzzle, Start::AsLeft)));
    let cannot_undo = bench.draft.memo(|draft| !draft.can_undo());
    view! {
        <div class="enter-actions">
            <IconButton icon=Icon::UNDO label="Undo" disabled=cannot_undo repeats=true on_click=move || bench.press(Stroke::Undo) />
            <IconButton icon=Icon::RESTART label="Reset" on_click=reset />
            <button type="button" class="button" aria-pressed=move || revealed.read().is_some().to_string() on:click=press_solve>
                {icon(Icon::SOLVE)}<span>"Solve"</span>
            </button>
            <IconButton icon=Icon::BOOK label="Walkthrough" disabled=is_improper on_click=walk />
            <IconButton icon=Icon::PLAY label="Play" class="button primary" disabled=is_unplayable on_click=play />
        </div>
        {solve_dialog(is_asking, givens, solve)}
    }
}
