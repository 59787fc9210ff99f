//! What stands above the board: the header, the top bar and the status line.

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, icon, keep_focus},
    screen::Screen,
    settings::Switch,
};
use ninefold_engine::game::{Game, clock_text};

use super::{Action, action_button};
use crate::{
    input::Shortcut,
    state::{Modal, Play, State},
};

pub fn header(play: Play) -> impl IntoView {
    let button = |class, action: Action| action_button(play, class, action, false.into());
    view! {
        <header>
            <h1>"Ninefold"</h1>
            {button("link", (Icon::PENCIL, "Enter a puzzle", |play| play.open(Screen::Enter(None), None)))}
            {button("link", (Icon::CAMERA, "Scan", |play| play.open(Screen::Scan, None)))}
            {button("bare", (Icon::MENU, "Menu", |play| play.show(Modal::Menu)))}
        </header>
    }
}

/// Whether a button can be pressed.
type Condition = fn(Play) -> bool;

pub fn top_bar(play: Play) -> impl IntoView {
    let always: Condition = |_| true;
    let in_play: Condition = |play| play.is_playing() && !play.paused.get();
    let buttons: [(Action, Condition); 8] = [
        ((Icon::NEW, "New game", |play| play.show(Modal::NewGame)), always),
        ((Icon::RESTART, "Clear", |play| play.clear()), always),
        ((Icon::SOLVE, "Solve", State::ask_to_solve), in_play),
        ((Icon::CHECK, "Check cell", State::check_cell), in_play),
        ((Icon::REVEAL, "Reveal cell", State::reveal_cell), in_play),
        ((Icon::HINT, "Hint", State::hint), in_play),
        ((Icon::UNDO, "Undo", |play| play.perform(Shortcut::Undo)), |play| {
            play.game(Game::can_undo) && !play.paused.get()
        }),
        ((Icon::REDO, "Redo", |play| play.perform(Shortcut::Redo)), |play| {
            play.game(Game::can_redo) && !play.paused.get()
        }),
    ];
    let button = |(action, is_enabled): (Action, Condition)| {
        action_button(play, "tool", action, Signal::derive(move || !is_enabled(play)))
    };
    view! { <div class="top-bar" role="group" aria-label="Game" on:mousedown=keep_focus>{buttons.into_iter().map(button).collect_view()}</div> }
}

pub fn status(play: Play) -> impl IntoView {
    let tally = move || play.game(Game::tally);
    let pause =
        move || if play.paused.get() { (Icon::PLAY, "Resume") } else { (Icon::PAUSE, "Pause") };
    view! {
        <div class="status">
            <button type="button" class="level" aria-haspopup="dialog" on:click=move |_| play.show(Modal::Puzzle)>
                {move || play.game(Game::title)}
            </button>
            <span>{move || format!("Hints {}", tally().hints)}</span>
            <span>{move || format!("Mistakes {}", tally().mistakes)}</span>
            <span role="timer" hidden=move || !play.is_on(Switch::Timer)>{move || clock_text(tally().millis)}</span>
            <button
                type="button"
                class="bare"
                aria-label=move || pause().1
                disabled=move || !play.is_playing()
                on:mousedown=keep_focus
                on:click=move |_| play.perform(Shortcut::Pause)
            >
                {move || icon(pause().0)}
            </button>
        </div>
    }
}
