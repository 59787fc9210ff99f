//! The first screen: the game. [`model`] decides, [`app`] ties it to the browser, [`view`] draws it.

mod app;
mod asking;
mod glue;
mod listeners;
mod model;
mod view;

use leptos::prelude::location;
use ninefold_app::platform::store::BrowserStore;
use ninefold_engine::save::{library, wide::Session};
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

/// The keys of the ledger and the record that the first board needs, if it resumes a saved game.
/// Any other start waits for them all.
#[wasm_bindgen(js_name = pastNeeded)]
pub fn past_needed() -> Option<Vec<String>> {
    location().hash().ok().filter(String::is_empty)?;
    let open = |id: Option<String>| Session::open(&id?, &BrowserStore);
    let found = open(glue::game_before_reload()).or_else(|| open(library::current(&BrowserStore)));
    Some(found?.ok()?.past_keys().into())
}

#[wasm_bindgen]
pub fn start() {
    leptos::mount::mount_to_body(|| {
        let app = app::App::start();
        listeners::listen(app);
        view::screen(app)
    });
}
