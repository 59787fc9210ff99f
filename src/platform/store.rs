//! The page's store, which `src/glue/storage/store.js` keeps in the browser's database.

use js_sys::{Function, Object};
use leptos::prelude::on_cleanup;
use ninefold_engine::save::{Store, StoreError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["ninefold", "store"])]
extern "C" {
    fn get(key: &str) -> JsValue;
    fn write(key: &str, text: JsValue, is_weak: bool);
    #[wasm_bindgen(js_name = keysUnder)]
    fn keys_under(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = itemsUnder)]
    fn items_under(prefix: &str) -> Option<Vec<u8>>;
    /// Settles when every ledger and record has been read. To ask for one sooner stops the page,
    /// unless it is of the game that the page began with.
    pub async fn past();
    /// Whether the database has refused the last changes, which are then held in memory.
    #[wasm_bindgen(js_name = isFailing)]
    pub fn is_failing() -> bool;
    /// Truthy once all that was written is stored.
    pub async fn saved() -> JsValue;
    /// Truthy if the browser promises not to evict the site's data.
    pub async fn persist() -> JsValue;
    #[wasm_bindgen(js_name = watch)]
    fn watch_prefix(prefix: &str, on_change: &JsValue) -> Function;
}

/// A write never fails here. If the database refuses it later, [`is_failing`] says so.
#[derive(Clone, Copy)]
pub struct BrowserStore;

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        get(key).as_string()
    }

    fn contains(&self, key: &str) -> bool {
        !get(key).is_null()
    }

    /// Text is several times quicker to pass to JavaScript than to take from it.
    fn holds(&self, key: &str, text: &str) -> bool {
        Object::is(&get(key), &text.into())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        write(key, text.into(), false);
        Ok(())
    }

    fn set_weakly(&self, key: &str, text: &str) -> Result<(), StoreError> {
        write(key, text.into(), true);
        Ok(())
    }

    fn remove(&self, key: &str) {
        write(key, JsValue::NULL, false);
    }

    fn keys(&self) -> Vec<String> {
        keys_under("")
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        keys_under(prefix)
    }

    fn items_under(&self, prefix: &str) -> Vec<(String, String)> {
        let Some(joined) = items_under(prefix).and_then(|bytes| String::from_utf8(bytes).ok())
        else {
            let item = |key: String| Some((key.strip_prefix(prefix)?.to_owned(), self.get(&key)?));
            return keys_under(prefix).into_iter().filter_map(item).collect();
        };
        let mut parts = joined.split('\0').map(str::to_owned);
        std::iter::from_fn(|| parts.next().zip(parts.next())).collect()
    }
}

/// Calls back when another tab changes an item under the prefix, until the caller's owner ends.
pub fn watch(prefix: &str, on_change: impl Fn() + 'static) {
    let on_change = Closure::<dyn Fn()>::new(on_change);
    let stop = watch_prefix(prefix, on_change.as_ref());
    let watching = send_wrapper::SendWrapper::new((stop, on_change));
    on_cleanup(move || _ = watching.0.call0(&JsValue::NULL));
}
