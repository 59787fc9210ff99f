//! Entering a puzzle by typing, pasting or opening a file, to solve it or to play it.

mod collection;
mod details;
mod draft;
mod editor;
mod examination;
mod listeners;
mod miniature;
mod reading;
mod sources;
mod status;

use leptos::{html, prelude::*, task::spawn_local};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad, focus_cell, icon, keep_focus},
    screen::{Exit, Screen},
};
use ninefold_engine::{
    game::{Board, Origin},
    grid::{CellSet, Grid},
    solver::Verdict,
};
use web_sys::File;

use self::{
    draft::Stroke,
    editor::{Editor, Intake},
    examination::Detail,
};
use crate::{page::Page, router::Router};

pub fn enter_screen(text: Option<String>, file: Option<File>) -> impl IntoView {
    let editor = Editor::new();
    let router = Router::get();
    // Deferred, because the router is still drawing this screen and the text may call for another.
    spawn_local(async move {
        match (file, text) {
            (Some(file), _) => editor.open_file(file),
            (None, Some(text)) => listeners::open_text(editor, router, text),
            (None, None) => {}
        }
    });
    let (frame, status) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    listeners::listen(editor, frame);
    let focus_board = move || {
        if let Some(frame) = frame.get() {
            focus_cell(&frame, editor.selection.get_untracked().cursor);
        }
    };
    Effect::new(focus_board);

    // While the text is unread or unreadable, what is known of the board says nothing about it.
    let is_settled = Memo::new(move |_| *editor.intake.read() == Intake::Settled);
    let verdict = Memo::new(move |_| editor.examination.verdict.get().filter(|_| is_settled.get()));
    let detail = Memo::new(move |_| editor.examination.detail.get().filter(|_| is_settled.get()));
    let solution = Memo::new(move |_| {
        verdict.get()?.solution().copied().filter(|_| editor.shows_solution.get())
    });
    let board = Signal::derive(move || {
        let blanks = !editor.grid.get().filled();
        let solved = solution.get().unwrap_or_default().restricted_to(blanks);
        Board::new(&editor.grid.get()).overlaid(&solved, Origin::Solved)
    });
    let highlights = Memo::new(move |_| highlights(&editor.grid.get(), detail.read().as_ref()));
    let panel = move || {
        if editor.collection.read().is_empty() {
            keys(editor).into_any()
        } else {
            collection::collection(editor).into_any()
        }
    };
    // A remedy belongs beside its verdict. The rating is long, and would push the text field away.
    let details = move |is_rating: bool| {
        let detail = detail.get().filter(|it| matches!(it, Detail::Assessment(_)) == is_rating)?;
        Some(details::details(editor, detail))
    };
    view! {
        <Page title="Enter a puzzle" layout="split">
            <div class="enter-board" class:stale=move || matches!(*editor.intake.read(), Intake::Failed(_)) node_ref=frame>
                <BoardView label="Puzzle being entered" board=board selection=editor.selection highlights=highlights />
            </div>
            <div class="enter stack">
                {panel}
                {actions(editor, verdict, solution, status, focus_board)}
                {status::status(editor, status)}
                {move || details(false)}
                {sources::sources(editor)}
                {move || details(true)}
            </div>
        </Page>
    }
}

fn highlights(grid: &Grid, detail: Option<&Detail>) -> Highlights {
    let (flagged, flag) = match detail {
        Some(Detail::Contradiction(found)) => (found.givens, "part of the contradiction"),
        Some(Detail::Ambiguity(found)) => (found.settling_cells(), "a clue here can settle it"),
        _ => (CellSet::EMPTY, ""),
    };
    Highlights { clashes: grid.clashes(), flagged, flag, ..Highlights::default() }
}

fn keys(editor: Editor) -> impl IntoView {
    view! {
        <div class="enter-keys">
            <Keypad
                on_digit=move |digit| editor.press(Stroke::Write(Some(digit)))
                on_erase=move || editor.press(Stroke::Back)
            />
            <button
                type="button"
                on:mousedown=keep_focus
                on:click=move |_| editor.press(Stroke::Write(None))
            >
                "Skip"
            </button>
        </div>
    }
}

fn actions(
    editor: Editor,
    verdict: Memo<Option<Verdict>>,
    shown_solution: Memo<Option<Grid>>,
    status: NodeRef<html::Div>,
    focus_board: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let router = Router::get();
    let has_solution = move || verdict.get().is_some_and(|verdict| verdict.solution().is_some());
    let is_unplayable = Signal::derive(move || !has_solution() || editor.grid.get() == Grid::EMPTY);
    let is_improper = Signal::derive(move || !matches!(verdict.get(), Some(Verdict::Unique(_))));
    let reset = move || {
        editor.replace(Grid::EMPTY);
        focus_board();
    };
    // A solution that is still on its way shows when it comes. If none can, the verdict says why.
    let solve = move || {
        editor.shows_solution.set(shown_solution.read().is_none());
        if let Some(status) = status.get().filter(|_| !has_solution()) {
            let _ = status.focus();
        }
    };
    let walk = move || router.open(Screen::Walkthrough(editor.grid.get()), None);
    let play = move || router.exit(Exit::play(Board::new(&editor.grid.get())));
    view! {
        <div class="enter-actions">
            <IconButton icon=Icon::UNDO label="Undo" disabled=Signal::derive(move || !editor.can_undo()) on_click=move || editor.undo() />
            <IconButton icon=Icon::RESTART label="Reset" on_click=reset />
            <button type="button" class="button" aria-pressed=move || shown_solution.read().is_some().to_string() on:click=move |_| solve()>
                {icon(Icon::SOLVE)}<span>"Solve"</span>
            </button>
            <IconButton icon=Icon::BOOK label="Walkthrough" disabled=is_improper on_click=walk />
            <IconButton icon=Icon::PLAY label="Play" class="button primary" disabled=is_unplayable on_click=play />
        </div>
    }
}
