//! Figures for each level, and the games won.

mod chart;

use leptos::prelude::*;
use ninefold_app::{components::figures, platform::store::BrowserStore};
use ninefold_engine::{
    Level,
    game::clock_text,
    save::{LevelStatistics, Record, library},
};

use crate::{dates::date_text, page::Page};

const HISTORY_PAGE: usize = 25;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let records = library::records(&BrowserStore);
    let levels: Vec<_> = Level::ALL
        .into_iter()
        .filter_map(|level| {
            Some(level_card(level, &LevelStatistics::of(&records, level)?, &records))
        })
        .collect();
    let content = if records.is_empty() {
        view! { <p class="message">"No games won yet. Your times will appear here, level by level."</p> }.into_any()
    } else {
        (levels, history(records)).into_any()
    };
    view! {
        <Page title="Statistics">
            {content}
            <p class="soft">
                "A game counts when you finish it without having seen its solution. Best is your quickest unaided game. "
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

fn history(records: Vec<Record>) -> impl IntoView {
    let (total, shown) = (records.len(), RwSignal::new(HISTORY_PAGE));
    let row = |record: &Record| {
        let level = record.level.map_or("Unrated", Level::title);
        view! {
            <tr>
                <td>{date_text(record.won_at)}</td>
                <td>{level}{record.daily.then_some(" (daily)")}{record.head_start.then_some(" (head start)")}</td>
                <td>{clock_text(record.tally.millis)}</td>
                <td>{record.tally.hints}</td>
                <td>{record.tally.mistakes}</td>
            </tr>
        }
    };
    let heading = |name| view! { <th scope="col">{name}</th> };
    view! {
        <section class="card stack">
            <h2>"History"</h2>
            <table class="table history">
                <thead><tr>{["Date", "Level", "Time", "Hints", "Mistakes"].map(heading)}</tr></thead>
                <tbody>{move || records.iter().take(shown.get()).map(row).collect_view()}</tbody>
            </table>
            <button
                type="button"
                class="button"
                hidden={move || shown.get() >= total}
                on:click=move |_| *shown.write() += HISTORY_PAGE
            >
                "Show earlier games"
            </button>
        </section>
    }
}
