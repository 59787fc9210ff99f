//! Thin adapters to the browser.

pub mod engine;
pub mod place;
pub mod store;
pub mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/glue/assets.js")]
extern "C" {
    /// The address of a file in this release's asset folder.
    #[wasm_bindgen(js_name = assetUrl)]
    pub fn asset_url(name: &str) -> String;
}

pub fn random_seed() -> u64 {
    // A puzzle needs variety, not secrecy, so the time will do where the browser has no entropy.
    getrandom::u64().unwrap_or_else(|_| wall_clock())
}

/// Milliseconds since 1970 by the system clock: for dates, never for measuring.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}
