//! Which screen is showing, and how to get to another.

use leptos::prelude::*;
use ninefold_app::{
    platform::place::Place,
    screen::{Exit, Screen},
};
use web_sys::File;

use crate::{
    print::PrintScreen,
    share::{LinkScreen, ShareScreen},
};

/// In context for every screen.
#[derive(Clone, Copy)]
pub struct Router {
    /// The screen on show is the last. Those below it stay mounted, so going back loses nothing.
    stack: RwSignal<Vec<(Screen, Option<File>)>, LocalStorage>,
    /// Where the player was on each screen below.
    places: StoredValue<Vec<Place>, LocalStorage>,
    on_exit: UnsyncCallback<Exit>,
}

impl Router {
    pub fn get() -> Self {
        expect_context()
    }

    /// Shows another screen on top of this one.
    pub fn open(self, screen: Screen, file: Option<File>) {
        self.places.write_value().push(Place::current());
        self.stack.update(|stack| stack.push((screen, file)));
    }

    pub fn back(self) {
        let Some(place) = self.places.write_value().pop() else { return self.exit(Exit::Back) };
        self.stack.update(|stack| drop(stack.pop()));
        place.restore();
    }

    /// Returns to the game.
    pub fn exit(self, exit: Exit) {
        self.on_exit.run(exit);
    }
}

pub fn router(
    screen: Screen,
    file: Option<File>,
    on_exit: impl Fn(Exit) + 'static,
) -> impl IntoView {
    let stack = RwSignal::new_local(vec![(screen, file)]);
    let places = StoredValue::new_local(Vec::new());
    provide_context(Router { stack, places, on_exit: UnsyncCallback::new(on_exit) });
    let layer = move |depth: usize| {
        let (screen, file) = stack.with_untracked(|stack| stack[depth].clone());
        view! { <div hidden=move || depth + 1 != stack.with(Vec::len)>{content(screen, file)}</div> }
    };
    view! { <For each=move || 0..stack.with(Vec::len) key=|&depth| depth children=layer /> }
}

fn content(screen: Screen, file: Option<File>) -> AnyView {
    match screen {
        Screen::Enter(text) => crate::enter::enter_screen(text, file).into_any(),
        Screen::Link(fragment) => view! { <LinkScreen fragment /> }.into_any(),
        Screen::Share(board, tally) => view! { <ShareScreen board=*board tally /> }.into_any(),
        Screen::Print(givens) => view! { <PrintScreen givens /> }.into_any(),

        Screen::Scan => view! { <crate::scan::ScanScreen file /> }.into_any(),

        Screen::Lessons(name) => view! { <crate::lessons::LessonsScreen name /> }.into_any(),
        Screen::Walkthrough(givens) => {
            view! { <crate::walkthrough::WalkthroughScreen givens /> }.into_any()
        }

        Screen::Games => crate::games::GamesScreen().into_any(),
        Screen::Statistics => crate::statistics::StatisticsScreen().into_any(),
        Screen::Settings => crate::settings::SettingsScreen().into_any(),
        Screen::Help => crate::help::HelpScreen().into_any(),
    }
}
