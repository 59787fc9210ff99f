//! Getting OpenCV.js and Tesseract.js onto the device, and showing how far that has come.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

#[wasm_bindgen(module = "/src/glue/vendor.js")]
extern "C" {
    #[wasm_bindgen(js_name = vendorUrl)]
    pub fn vendor_url() -> String;
    #[wasm_bindgen(js_name = vendorBytes)]
    fn vendor_bytes() -> f64;
    #[wasm_bindgen(js_name = isVendorStored, catch)]
    async fn is_vendor_stored() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = fetchVendor, catch)]
    async fn fetch_vendor(on_progress: &Closure<dyn Fn(f64)>) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unknown,
    Absent,
    Downloading {
        percent: u8,
    },
    Failed,
    Stored,
    /// Usable now, but the browser kept no copy for offline use.
    Unstored,
}

thread_local! {
    /// A download outlives the screen that began it, and every screen shows the same one.
    static STATE: ArcRwSignal<State> = ArcRwSignal::default();
    static DOWNLOAD: std::cell::RefCell<Option<Promise>> = const { std::cell::RefCell::new(None) };
}

fn state() -> ArcRwSignal<State> {
    STATE.with(Clone::clone)
}

/// Downloads whatever is missing, or waits for the download under way. True if the scanner can start.
pub async fn fetch() -> bool {
    if state().get_untracked() != State::Unstored {
        let download = DOWNLOAD.with_borrow_mut(|download| {
            download.get_or_insert_with(|| future_to_promise(self::download())).clone()
        });
        let _ = JsFuture::from(download).await;
    }
    matches!(state().get_untracked(), State::Stored | State::Unstored)
}

async fn download() -> Result<JsValue, JsValue> {
    let on_progress = Closure::new(|share: f64| {
        state().set(State::Downloading { percent: (share * 100.0) as u8 });
    });
    state().set(match fetch_vendor(&on_progress).await {
        Ok(is_stored) if is_stored.is_truthy() => State::Stored,
        Ok(_) => State::Unstored,
        Err(_) => State::Failed,
    });
    DOWNLOAD.take();
    Ok(JsValue::NULL)
}

/// A bar for as long as a download lasts.
#[component]
pub fn DownloadProgress() -> impl IntoView {
    let percent = Memo::new(|_| match state().get() {
        State::Downloading { percent } => Some(percent),
        _ => None,
    });
    view! {
        <Show when=move || percent.get().is_some()>
            <label class="scan-download">
                <span>"Downloading the scanner, just this once"</span>
                <progress max="100" value=move || percent.get()></progress>
            </label>
        </Show>
    }
}

/// Lets the player fetch the scanner before going offline.
#[component]
pub fn OfflineScannerSetting() -> impl IntoView {
    spawn_local(async {
        let is_stored = is_vendor_stored().await.is_ok_and(|is_stored| is_stored.is_truthy());
        state().update(|state| match state {
            State::Downloading { .. } | State::Unstored => {}
            _ => *state = if is_stored { State::Stored } else { State::Absent },
        });
    });
    let text = Memo::new(|_| match state().get() {
        State::Unknown | State::Downloading { .. } => String::new(),
        State::Absent => format!(
            "The scanner ({:.0} MB) downloads when you first use it. Get it now to scan offline.",
            vendor_bytes() / 1e6
        ),
        State::Failed => "The download failed. Check your connection and try again.".into(),
        State::Stored => "The scanner is on this device and works offline.".into(),
        State::Unstored => "This browser would not store the scanner, so scanning needs a \
                            connection. Storing it takes HTTPS and free space."
            .into(),
    });
    let is_wanted = Memo::new(|_| !matches!(state().get(), State::Unknown | State::Stored));
    let start = |_| {
        if state().get_untracked() == State::Unstored {
            state().set(State::Absent);
        }
        spawn_local(async { _ = fetch().await });
    };
    view! {
        <div class="stack scan-setting">
            <p role="status">{text}</p>
            <DownloadProgress />
            <Show when=move || is_wanted.get()>
                <button type="button" class="button" on:click=start>
                    "Download the scanner"
                </button>
            </Show>
        </div>
    }
}
