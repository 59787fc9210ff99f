//! Local storage, which unlike `IndexedDB` has finished writing when a key press has been handled.

use js_sys::{Map, Object, Reflect};
use leptos::prelude::window;
use ninefold_engine::save::{Store, StoreError};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen(module = "/src/glue/unsaved.js")]
extern "C" {
    fn unsaved() -> Map;
}

/// What the browser refuses to store is held in memory, so that play goes on, games can still be
/// switched and a backup still has everything.
#[derive(Clone, Copy)]
pub struct BrowserStore;

impl BrowserStore {
    /// Whether anything would be lost by closing the page, after one more try at storing it.
    pub fn has_unsaved(self) -> bool {
        for key in unsaved_keys() {
            if let Some(text) = self.get(&key) {
                let _ = self.set(&key, &text);
            }
        }
        unsaved().size() > 0
    }
}

/// Merely asking for the storage throws where it is blocked.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn unsaved_keys() -> Vec<String> {
    unsaved().keys().into_iter().filter_map(|key| key.ok()?.as_string()).collect()
}

/// The text under a key, as JavaScript holds it.
fn item(key: &str) -> Option<JsValue> {
    let key = key.into();
    let in_memory = Some(unsaved().get(&key)).filter(JsValue::is_string);
    in_memory.or_else(|| Reflect::get(&storage()?.into(), &key).ok())
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        item(key)?.as_string()
    }

    /// Text is several times quicker to pass to JavaScript than to take from it.
    fn holds(&self, key: &str, text: &str) -> bool {
        item(key) == Some(text.into())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if storage().is_some_and(|storage| storage.set_item(key, text).is_ok()) {
            unsaved().delete(&key.into());
            Ok(())
        } else {
            unsaved().set(&key.into(), &text.into());
            Err(StoreError)
        }
    }

    fn remove(&self, key: &str) {
        unsaved().delete(&key.into());
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = unsaved_keys();
        let stored = storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
        let in_memory = unsaved();
        keys.extend(
            stored.iter().filter(|key| !in_memory.has(key)).filter_map(|key| key.as_string()),
        );
        keys
    }
}
