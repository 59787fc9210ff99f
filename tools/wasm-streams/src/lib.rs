//! As much of `wasm-streams` as Leptos's server functions need in order to compile.
//!
//! The real crate exports three classes to JavaScript. The linker must keep exports, so every module
//! would carry them, although a static site never calls a server function.

use futures_util::stream::Empty;
use wasm_bindgen::JsValue;

/// There is no such value.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        unimplemented!("Ninefold has no server functions")
    }

    pub fn from_stream<S>(_: S) -> Self {
        unimplemented!("Ninefold has no server functions")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Result<JsValue, JsValue>> {
        match self {}
    }
}
