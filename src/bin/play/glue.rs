//! The JavaScript that only this module calls.

use wasm_bindgen::prelude::*;
use web_sys::{Blob, Element};

#[wasm_bindgen(module = "/src/glue/screens.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadScreens, catch)]
    pub async fn load_screens() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = showScreen)]
    pub fn show_screen(address: &str, game: &str, parcel: Option<Blob>, on_outcome: &JsValue);
    #[wasm_bindgen(js_name = showSummary)]
    pub fn show_summary(parent: &Element, game: &str, is_recorded: bool, on_outcome: &JsValue);
    #[wasm_bindgen(js_name = hideScreen)]
    pub fn hide_screen();
}

#[wasm_bindgen(module = "/src/glue/feedback.js")]
extern "C" {
    pub fn celebrate(cell: usize, completed: &[u8], has_haptics: bool);
    #[wasm_bindgen(js_name = centreOn)]
    pub fn centre_on(row: usize, column: usize);
    pub fn warn(has_haptics: bool);
}

#[wasm_bindgen(module = "/src/glue/history.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchAddress)]
    pub fn watch_address(on_address: &JsValue);
    #[wasm_bindgen(js_name = pushAddress)]
    pub fn push_address(address: &str);
    #[wasm_bindgen(js_name = replaceAddress)]
    pub fn replace_address(address: &str);
    #[wasm_bindgen(js_name = earlierAddresses)]
    pub fn earlier_addresses() -> Vec<String>;
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(steps: usize);
    #[wasm_bindgen(js_name = restoreSpot)]
    pub fn restore_spot();
}

#[wasm_bindgen(module = "/src/glue/parcels.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchParcels)]
    pub fn watch_parcels(on_parcel: &JsValue);
    #[wasm_bindgen(js_name = parcelOf)]
    pub fn parcel_of(text: &str) -> Blob;
}

#[wasm_bindgen(module = "/src/glue/storage/tab.js")]
extern "C" {
    #[wasm_bindgen(js_name = gameBeforeReload)]
    pub fn game_before_reload() -> Option<String>;
    #[wasm_bindgen(js_name = rememberGame)]
    pub fn remember_game(id: &str);
}
