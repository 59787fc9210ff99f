//! The first screen: the game. [`state::State`] holds it, the modules beside it add what can be done
//! with it, and [`view`] draws it.

mod actions;
mod games;
mod glue;
mod hints;
mod input;
mod listeners;
mod navigation;
mod notices;
mod saving;
mod state;
mod view;

use notices::Notice;
use state::State;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(|| {
        let (session, unreadable) = games::first_session();
        let play = State::new(session);
        play.load_settings();
        play.sync();
        if let Some(cause) = unreadable {
            play.notify(Notice::Unreadable(cause));
        }
        play.follow_link();
        listeners::listen(play);
        listeners::after_first_paint(play);
        view::screen(play)
    });
}
