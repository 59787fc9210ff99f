use leptos::{html, prelude::*, task::spawn_local};
use ninefold_app::platform::store::BrowserStore;
use ninefold_engine::save::backup::{self, BackupError, Imported};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen(module = "/src/glue/download.js")]
extern "C" {
    fn download(name: &str, text: &str);
}

#[component]
pub fn Backup(on_import: Callback<()>) -> impl IntoView {
    let chooser = NodeRef::<html::Input>::new();
    let outcome = RwSignal::new(None);
    let chosen = move |_| {
        let Some(input) = chooser.get() else { return };
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would go unnoticed.
        input.set_value("");
        spawn_local(async move {
            outcome.try_set(Some(import(file).await));
            on_import.try_run(());
        });
    };
    let report = move || {
        let (class, text) = match outcome.get()? {
            Ok(Imported { games, records }) => (
                "message good",
                format!("Imported. Games added: {games}. Records added: {records}."),
            ),
            Err(error) => ("message bad", BackupError::to_string(&error)),
        };
        Some(view! { <p class=class>{text}</p> })
    };
    let export = |_| download("ninefold-backup.json", &backup::export(&BrowserStore));
    view! {
        <section class="card stack">
            <h2>"Backup"</h2>
            <p class="soft">
                "Games, records and settings are kept in this browser only. A backup holds them all in one file. "
                "Importing one adds to what is here, and replaces no game."
            </p>
            <div class="row">
                <button type="button" class="button" on:click=export>"Export everything"</button>
                <button type="button" class="button" on:click=move |_| _ = chooser.get().map(|input| input.click())>
                    "Import a backup"
                </button>
                <input type="file" accept=".json,application/json" hidden node_ref=chooser on:change=chosen />
            </div>
            <div role="status">{report}</div>
        </section>
    }
}

async fn import(file: File) -> Result<Imported, BackupError> {
    if file.size() > backup::MAX_BYTES as f64 {
        return Err(BackupError::TooLarge);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    backup::import(&BrowserStore, &text.ok_or(BackupError::Unreadable)?)
}
