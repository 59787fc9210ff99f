//! The screens that load on demand, each shown in place of the game.

mod choice;
mod dates;
mod enter;
mod games;
mod help;
mod lessons;
mod page;
mod print;
mod router;
mod scan;
mod settings;
mod share;
mod statistics;
mod walkthrough;

use std::{any::Any, cell::RefCell};

use js_sys::{Function, Uint8Array};
use leptos::prelude::*;
use ninefold_app::screen::{Exit, Screen};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Dropping this unmounts the open screen.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = RefCell::default();
}

fn main() {
    console_error_panic_hook::set_once();
}

/// Shows an encoded [`Screen`], and later calls `on_exit` with an encoded [`Exit`].
#[wasm_bindgen]
pub fn open(screen: &[u8], file: Option<web_sys::File>, on_exit: Function) -> Result<(), JsError> {
    let screen: Screen =
        postcard::from_bytes(screen).map_err(|_| JsError::new("unknown screen"))?;
    let exit = move |exit: Exit| {
        if let Ok(bytes) = postcard::to_allocvec(&exit) {
            let _ = on_exit.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        }
    };
    close();
    let body = document().body().ok_or_else(|| JsError::new("no body"))?;
    MOUNTED.set(Some(Box::new(mount_to(body, move || router::router(screen, file, exit)))));
    Ok(())
}

#[wasm_bindgen]
pub fn close() {
    drop(MOUNTED.take());
}
