//! Preferences, and looking after what is stored.

use leptos::prelude::*;
use ninefold_app::{
    platform::{store::BrowserStore, system::show_theme},
    settings::{NoteStyle, Switch, Theme},
};

use super::{backup::backup_card, offline::offline};
use crate::{
    frame::{Labelled, Page, Preferences, choice},
    install::install_card,
};

const INPUT: [Labelled; 3] = [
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
    (Switch::Haptics, "Vibrate", "A short buzz for a digit, on phones whose browser allows it."),
];

const NOTES: [Labelled; 2] = [
    (
        Switch::AutoCandidates,
        "Auto notes",
        "Every empty cell shows its candidates. You can still strike them out.",
    ),
    (
        Switch::TidyNotes,
        "Tidy notes",
        "Placing a digit removes it from the notes that it rules out.",
    ),
];

const ASSISTS: [Labelled; 9] = [
    (
        Switch::Clashes,
        "Mark clashes",
        "Ring a digit that appears twice where it may not, or breaks a cage's sum.",
    ),
    (Switch::Peers, "Shade peers", "Shade the cells that cannot share the selected cell's digit."),
    (
        Switch::EqualDigits,
        "Highlight equal digits",
        "Pick out the selected digit everywhere, in notes too.",
    ),
    (Switch::RemainingCounts, "Remaining counts", "Show on each key how many are left to place."),
    (
        Switch::Places,
        "Highlight a digit's candidates",
        "Shade every cell where the selected digit can still go.",
    ),
    (Switch::Pairs, "Show cells with two candidates", "Put a green frame around each of them."),
    (
        Switch::CheckAsIGo,
        "Check as I go",
        "Strike through a wrong digit at once. It counts as a mistake.",
    ),
    (
        Switch::FinishSingles,
        "Finish the last singles",
        "Fill in the last nine cells when each has only one digit left.",
    ),
    (Switch::Timer, "Show the clock", "Your time is still kept when the clock is hidden."),
];

const KINDS: [Labelled; 3] = [
    (
        Switch::Sums,
        "Cage sums",
        "Show a selected cage's combinations, and the total of selected cells.",
    ),
    (Switch::Tints, "Tint cages and regions", "Give neighbouring ones different colours."),
    (Switch::Pictures, "Pictures", "In place of digits on 4×4 and 6×6 boards, for young players."),
];

const THEMES: [(Theme, &str); 4] = [
    (Theme::System, "Automatic"),
    (Theme::Light, "Light"),
    (Theme::Dark, "Dark"),
    (Theme::LargePrint, "Large print"),
];

const NOTE_STYLES: [(NoteStyle, &str); 2] =
    [(NoteStyle::Fixed, "In 3×3 places"), (NoteStyle::CornerAndCentre, "Corner and centre")];

pub fn settings() -> impl IntoView {
    let preferences @ Preferences { settings, changed } = Preferences::watch();
    let theme = Signal::derive(move || settings.get().theme);
    let set_theme = move |theme: Theme| {
        let _ = theme.save(&BrowserStore);
        show_theme(theme);
        changed.notify();
    };
    let notes = Signal::derive(move || settings.get().notes);
    let set_notes = move |style: NoteStyle| {
        let _ = style.save(&BrowserStore);
        changed.notify();
    };
    let switch = move |labelled| preferences.switch(labelled);
    view! {
        <Page title="Settings">
            <section class="card">{choice("Theme", THEMES, theme, set_theme)}</section>
            <section class="card stack">{choice("Notes", NOTE_STYLES, notes, set_notes)}{NOTES.map(switch)}</section>
            <section class="card stack"><h2>"Input"</h2>{INPUT.map(switch)}</section>
            <section class="card stack"><h2>"Assists"</h2>{ASSISTS.map(switch)}</section>
            <section class="card stack"><h2>"Other kinds"</h2>{KINDS.map(switch)}</section>
            {offline()}
            {install_card()}
            {backup_card(changed)}
        </Page>
    }
}
