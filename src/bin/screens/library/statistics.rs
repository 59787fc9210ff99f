//! Figures for each level, and the games won.

use std::cmp::Reverse;

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, IconButton, figures},
    platform::dates::date_text,
    platform::store::BrowserStore,
};
use ninefold_engine::{
    Level,
    game::clock_text,
    save::{LevelStatistics, Record, Shelf, Store},
};

use super::chart;
use crate::frame::{Page, confirm, stored};

const HISTORY_PAGE: usize = 25;

/// The ids and the records, the latest first.
type Records = (Vec<String>, Vec<Record>);

fn read_records(store: &impl Store) -> Records {
    let read = |(id, text): (String, String)| Some((id, Record::read(&text).ok()?));
    let mut records: Vec<_> = Shelf::Records.items(store).filter_map(read).collect();
    records.sort_by_key(|(_, record)| Reverse(record.won_at));
    records.into_iter().unzip()
}

pub fn statistics() -> impl IntoView {
    let (records, changed) = stored(&Shelf::Records.key(""), read_records);
    let doomed = RwSignal::new(None::<String>);
    let remove = move |id: String| {
        BrowserStore.remove(&Shelf::Records.key(&id));
        changed.notify();
    };
    let levels = move || {
        let records = &records.read().1;
        let card = |level| Some(level_card(level, &LevelStatistics::of(records, level)?, records));
        Level::ALL.into_iter().filter_map(card).collect_view()
    };
    let empty = || view! { <p class="message">"No games won yet. Your times will appear here, level by level."</p> };
    let question = (
        "Remove this record?",
        "It leaves your statistics for good. Winning that puzzle again makes no new one.",
        "Remove",
    );
    view! {
        <Page title="Statistics">
            {levels}
            <Show when=move || !records.read().1.is_empty() fallback=empty>{history(records, doomed)}</Show>
            {confirm(doomed, question, remove)}
            <p class="soft">
                "A puzzle counts the first time that you win it, unless you have seen its solution. Best is your "
                "quickest unaided game, and Clear takes back neither time nor hints. "
                "Times leave out games that were begun elsewhere, such as on paper."
            </p>
        </Page>
    }
}

fn level_card(
    level: Level,
    statistics: &LevelStatistics,
    records: &[Record],
) -> impl IntoView + use<> {
    let time = |millis: Option<u64>| millis.map_or_else(|| "–".into(), clock_text);
    let summary = vec![
        ("Won", statistics.won.to_string()),
        ("Unaided", statistics.unaided.to_string()),
        ("Best", time(statistics.best_millis)),
        ("Median", time(statistics.median_millis)),
    ];
    view! {
        <section class="card stack" aria-label=level.title()>
            <h2>{level.title()}</h2>
            {figures(summary)}
            {chart::recent_times(records.iter().filter_map(|record| record.time_at(level)))}
        </section>
    }
}

fn history(records: Memo<Records>, doomed: RwSignal<Option<String>>) -> impl IntoView {
    let shown = RwSignal::new(HISTORY_PAGE);
    let row = move |(id, record): (&String, &Record)| {
        let id = id.clone();
        let level = record.level.map_or("Unrated", Level::title);
        view! {
            <tr>
                <td>{date_text(record.won_at)}</td>
                <td>{level}{record.daily.then_some(" (daily)")}{record.head_start.then_some(" (head start)")}</td>
                <td>{clock_text(record.tally.millis)}</td>
                <td>{record.tally.hints}</td>
                <td>{record.tally.mistakes}</td>
                <td><IconButton icon=Icon::BIN label="Remove" class="bare" on_click=move || doomed.set(Some(id.clone())) /></td>
            </tr>
        }
    };
    let rows = move || {
        let (ids, records) = &*records.read();
        ids.iter().zip(records).take(shown.get()).map(row).collect_view()
    };
    let heading = |name| view! { <th scope="col">{name}</th> };
    view! {
        <section class="card stack">
            <h2>"History"</h2>
            <table class="table history">
                <thead><tr>{["Date", "Level", "Time", "Hints", "Mistakes"].map(heading)}<td></td></tr></thead>
                <tbody>{rows}</tbody>
            </table>
            <button
                type="button"
                class="button"
                hidden={move || shown.get() >= records.read().1.len()}
                on:click=move |_| *shown.write() += HISTORY_PAGE
            >
                "Show earlier games"
            </button>
        </section>
    }
}
