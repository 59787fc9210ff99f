use leptos::{ev, prelude::*};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad},
    editor::Stroke,
    keys::{Key, Press},
    selection::Selection,
};

use crate::solver::Solver;

pub fn widget(solver: RwSignal<Solver>) -> impl IntoView {
    let board = Memo::new(move |_| solver.read().board().widened());
    let highlights = Memo::new(move |_| Highlights {
        clashes: solver.read().givens().clashes().resized(),
        ..Highlights::default()
    });
    let selection = Memo::new(move |_| solver.read().selection().resized());
    let selecting = (
        selection.into(),
        Callback::new(move |next: Selection| solver.write().select(next.resized())),
    );
    let press = move |stroke| solver.write().press(stroke);
    let type_key = move |event: ev::KeyboardEvent| {
        let key = Press::from(&event).meaning();
        match key.and_then(Stroke::of) {
            Some(stroke) => press(stroke),
            // The board has moved the selection already.
            None if matches!(key, Some(Key::Arrow { .. })) => {}
            None => return,
        }
        event.prevent_default();
        // The host page may have shortcuts of its own on these keys.
        event.stop_propagation();
    };
    view! {
        <div on:keydown=type_key><BoardView label="Sudoku solver" board selecting highlights /></div>
        <Keypad on_digit=move |digit| press(Stroke::Type(Some(digit))) on_erase=move || press(Stroke::Type(None)) erase_label="Blank" />
        <div class="actions">
            <IconButton icon=Icon::SOLVE label="Solve" class="button primary" on_click=move || _ = solver.write().solve() />
            <IconButton icon=Icon::RESTART label="Reset" on_click=move || solver.write().reset() />
        </div>
        <p class="soft" role="status">{move || solver.read().status()}</p>
    }
}
