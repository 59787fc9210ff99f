//! The worker's WebAssembly module. `glue/engine-worker.js` passes it the page's messages.

use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn run(name: &str, input: &[u8]) -> Result<Vec<u8>, JsError> {
    let runner = ninefold_worker::jobs::runner(name).ok_or_else(|| JsError::new("unknown job"))?;
    runner(input).map_err(|error| JsError::new(&error.to_string()))
}
