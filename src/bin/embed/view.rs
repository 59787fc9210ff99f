use leptos::{ev, prelude::*};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad},
    keys::{Key, Press},
    selection::Selection,
};
use ninefold_engine::grid::{Cell, Digit};

use crate::solver::Solver;

pub fn widget(solver: RwSignal<Solver>) -> impl IntoView {
    let selection = RwSignal::new(Selection::NONE);
    let board = Memo::new(move |_| solver.read().board());
    let highlights = Memo::new(move |_| Highlights {
        clashes: solver.read().givens().clashes(),
        ..Highlights::default()
    });

    // Writes at the cursor, then moves it along in reading order.
    let write = move |digit: Option<Digit>, step: isize| {
        let cursor = selection.get_untracked().cursor;
        solver.write().put(cursor, digit);
        let next = cursor.index().checked_add_signed(step).and_then(Cell::new);
        selection.set(Selection::only(next.unwrap_or(cursor)));
    };
    let backspace = move || {
        let cursor = selection.get_untracked().cursor;
        if solver.read_untracked().givens()[cursor].is_none() {
            write(None, -1);
        }
        write(None, 0);
    };
    let type_key = move |event: ev::KeyboardEvent| {
        match Press::from(&event).meaning() {
            Some(Key::Digit { digit, control: false, .. }) => write(Some(digit), 1),
            Some(Key::Zero | Key::Character { symbol: '.' | ' ', control: false, .. }) => {
                write(None, 1);
            }
            Some(Key::Delete) => write(None, 0),
            Some(Key::Backspace) => backspace(),
            // The board has moved the selection already.
            Some(Key::Arrow { .. }) => {}
            _ => return,
        }
        event.prevent_default();
        // The host page may have shortcuts of its own on these keys.
        event.stop_propagation();
    };
    let reset = move || {
        solver.set(Solver::default());
        selection.set(Selection::NONE);
    };
    view! {
        <div on:keydown=type_key><BoardView label="Sudoku solver" board selection highlights /></div>
        <Keypad on_digit=move |digit| write(Some(digit), 1) on_erase=move || write(None, 1) erase_label="Blank" />
        <div class="actions">
            <IconButton icon=Icon::SOLVE label="Solve" class="button primary" on_click=move || _ = solver.write().solve() />
            <IconButton icon=Icon::RESTART label="Reset" on_click=reset />
        </div>
        <p class="soft" role="status">{move || solver.read().status()}</p>
    }
}
