//! The clocks, chance, and the page as a whole.

use leptos::prelude::{document, window};
use ninefold_engine::game::Day;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use crate::settings::Theme;

pub fn random_seed() -> u64 {
    // A puzzle needs variety, not secrecy, so the time will do where the browser has no entropy.
    getrandom::u64().unwrap_or_else(|_| wall_clock())
}

/// Milliseconds since 1970 by the system clock: for dates, never for measuring.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds by a clock that never jumps.
pub fn monotonic_clock() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// How many minutes the local time is ahead of UTC.
pub fn utc_offset() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// Today's date where the player is.
pub fn today() -> Day {
    Day::at(wall_clock(), utc_offset())
}

pub fn show_theme(theme: Theme) {
    #[wasm_bindgen(module = "/src/glue/theme.js")]
    extern "C" {
        #[wasm_bindgen(js_name = showTheme)]
        fn show(name: &str);
    }
    show(theme.name());
}

/// Whether this is an Escape that should close the screen, and not a dialog or an input method.
pub fn is_way_out(event: &KeyboardEvent) -> bool {
    event.key() == "Escape"
        && !(event.repeat() || event.is_composing() || event.default_prevented())
        && matches!(document().query_selector("dialog[open]"), Ok(None))
}

/// Whether the event's target is, or is inside, an element that matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
