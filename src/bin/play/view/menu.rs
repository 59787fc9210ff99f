use leptos::prelude::*;
use ninefold_app::{components::Icon, screen::Screen};
use ninefold_engine::game::Game;

use super::{Action, action_button};
use crate::state::Play;

const ENTRIES: [Action; 7] = [
    (Icon::GRID, "Your games", |play| play.open(Screen::Games, None)),
    (Icon::CHART, "Statistics", |play| play.open(Screen::Statistics, None)),
    (Icon::BOOK, "Lessons", |play| play.open(Screen::Lessons(None), None)),
    (Icon::SHARE, "Share", |play| {
        play.open(Screen::Share(Box::new(play.board.get()), play.game(Game::tally)), None);
    }),
    (Icon::PRINT, "Print", |play| play.open(Screen::Print(play.givens()), None)),
    (Icon::SLIDERS, "Settings", |play| play.open(Screen::Settings, None)),
    (Icon::HELP, "Help and shortcuts", |play| play.open(Screen::Help, None)),
];

pub fn menu(play: Play) -> impl IntoView {
    let entry = |action| action_button(play, "entry", action, false.into());
    view! { <div class="menu">{ENTRIES.into_iter().map(entry).collect_view()}</div> }
}
