use leptos::prelude::*;
use ninefold_app::{
    components::text_button,
    platform::{
        query::{Query, Status},
        store::{self, BrowserStore},
        system::show_theme,
    },
    settings::Settings,
};
use ninefold_engine::save::{
    StoreError,
    backup::{self, BackupError, Restored},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::{
    frame::{Chooser, Page},
    install::install_card,
};

#[wasm_bindgen(module = "/src/glue/download.js")]
extern "C" {
    #[wasm_bindgen(js_name = handOver)]
    fn hand_over(name: &str, text: &str, is_shared: bool);
    #[wasm_bindgen(js_name = canShareFiles)]
    fn can_share_files() -> bool;
    #[wasm_bindgen(js_name = isDownloadUnreliable)]
    fn is_download_unreliable() -> bool;
}

/// A screen of its own, for a notice that offers a backup. Settings has the same card.
pub fn backup() -> impl IntoView {
    view! { <Page title="Keep your games safe">{backup_card(Trigger::new())}{install_card()}</Page> }
}

pub fn backup_card(settings_changed: Trigger) -> impl IntoView {
    let (chooser, importing) = (Chooser::default(), Query::default());
    let import = move |file: File| {
        importing.ask(file.clone(), async move { import(file, settings_changed).await });
    };
    let report = move || {
        let (class, text) = match importing.status() {
            Status::Answered(Ok(restored)) => ("message good", summary(restored)),
            Status::Answered(Err(error)) => ("message bad", error.to_string()),
            Status::Waiting => ("message", "Importing…".into()),
            Status::Idle | Status::Cancelled => return None,
        };
        Some(view! { <p class=class>{text}</p> })
    };
    let export =
        |is_shared| hand_over("ninefold-backup.json", &backup::export(&BrowserStore), is_shared);
    let is_always_shared = can_share_files() && is_download_unreliable();
    let send = (can_share_files() && !is_always_shared)
        .then(|| text_button("button", "Send a backup…", move || export(true)));
    view! {
        <section class="card stack">
            <h2>"Backup"</h2>
            <p class="soft">
                "Games, records and settings are kept in this browser only, and a browser may delete them: Safari "
                "does after a week without a visit, unless Ninefold is on the Home Screen. A backup holds them all "
                "in one file. Importing one loses nothing that you have played here."
            </p>
            <div class="row">
                {text_button("button", "Export everything", move || export(is_always_shared))}
                {send}
                {text_button("button", "Import a backup", move || chooser.open())}
                {chooser.input("Backup file", Some(".json,application/json"), None, import)}
            </div>
            <div role="status">{report}</div>
        </section>
    }
}

async fn import(file: File, settings_changed: Trigger) -> Result<Restored, BackupError> {
    if file.size() > backup::MAX_BYTES as f64 {
        return Err(BackupError::TooLarge);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let restored = backup::restore(&BrowserStore, &text.ok_or(BackupError::Unreadable)?)?;
    settings_changed.notify();
    show_theme(Settings::load(&BrowserStore).theme);
    if store::saved().await.is_truthy() { Ok(restored) } else { Err(StoreError.into()) }
}

fn summary(Restored { added, advanced, .. }: Restored) -> String {
    let text = format!("Imported. Games added: {}. Records added: {}.", added.games, added.records);
    if advanced == 0 { text } else { format!("{text} Games brought up to date: {advanced}.") }
}
