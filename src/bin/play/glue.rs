//! The JavaScript that only this module calls.

use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen(module = "/src/glue/screens.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadScreens, catch)]
    pub async fn load_screens() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = openScreen)]
    pub fn open_screen(screen: &[u8], file: Option<File>, on_exit: &JsValue);
    #[wasm_bindgen(js_name = closeScreen)]
    pub fn close_screen();
}

#[wasm_bindgen(module = "/src/glue/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = workOffline)]
    pub fn work_offline(on_update: &JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist_storage();
}
