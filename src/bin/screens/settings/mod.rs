//! Preferences, and looking after what is stored.

mod backup;

use leptos::prelude::*;
use ninefold_app::{
    platform::store::BrowserStore,
    settings::{Settings, Switch, Theme},
};

use crate::{page::Page, scan::OfflineScannerSetting};

type Choice = (Switch, &'static str, &'static str);

const INPUT: [Choice; 2] = [
    (
        Switch::DigitFirst,
        "Digit first",
        "Pick a digit on the keypad, then tap the cells that it goes in.",
    ),
    (
        Switch::LetterKeys,
        "Letter shortcuts",
        "Single keys such as Z, X and H. Turn them off for speech input.",
    ),
];

const ASSISTS: [Choice; 6] = [
    (Switch::Clashes, "Mark clashes", "Ring a digit that appears twice in a row, column or box."),
    (Switch::Peers, "Shade peers", "Shade the row, column and box of the selected cell."),
    (
        Switch::EqualDigits,
        "Highlight equal digits",
        "Pick out the selected digit everywhere, in notes too.",
    ),
    (Switch::RemainingCounts, "Remaining counts", "Show on each key how many are left to place."),
    (
        Switch::TidyNotes,
        "Tidy notes",
        "Placing a digit removes it from the notes that it rules out.",
    ),
    (Switch::Timer, "Show the clock", "Your time is still kept when the clock is hidden."),
];

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let settings = RwSignal::new(Settings::load(&BrowserStore));
    let reload = Callback::new(move |()| {
        let stored = Settings::load(&BrowserStore);
        stored.theme.show();
        settings.set(stored);
    });
    // What storage refuses is held in memory, and the play screen says so.
    let theme = move |theme: Theme| {
        let choose = move |_| {
            let _ = theme.save(&BrowserStore);
            reload.run(());
        };
        view! {
            <label>
                <input type="radio" name="theme" prop:checked=move || settings.get().theme == theme on:change=choose />
                {["Automatic", "Light", "Dark"][theme as usize]}
            </label>
        }
    };
    let switch = move |(switch, name, effect): Choice| {
        let flip = move |event| {
            let _ = switch.save(&BrowserStore, event_target_checked(&event));
            reload.run(());
        };
        view! {
            <label class="setting">
                <b>{name}</b>
                <span class="soft">{effect}</span>
                <input type="checkbox" prop:checked=move || settings.get().is_on(switch) on:change=flip />
            </label>
        }
    };
    view! {
        <Page title="Settings">
            <section class="card stack">
                <h2>"Theme"</h2>
                <div class="themes" role="radiogroup" aria-label="Theme">{Theme::ALL.map(theme)}</div>
            </section>
            <section class="card stack"><h2>"Input"</h2>{INPUT.map(switch)}</section>
            <section class="card stack"><h2>"Assists"</h2>{ASSISTS.map(switch)}</section>
            <section class="card stack"><h2>"Scanning"</h2><OfflineScannerSetting /></section>
            <backup::Backup on_import=reload />
        </Page>
    }
}
