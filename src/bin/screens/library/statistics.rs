//! Figures and a chart for each level, and the games won.

use leptos::prelude::*;
use ninefold_app::{
    components::{figures, text_button},
    route::Route,
};
use ninefold_engine::{
    Level,
    game::clock_text,
    save::{LevelStatistics, Shelf, Trend, Win, library},
};

use super::{chart::chart, history::history};
use crate::frame::{Host, Page, choice, stored};

/// How many of a level's games a chart can go back over.
const RANGES: [(usize, &str); 3] =
    [(20, "Last\u{a0}20"), (100, "Last\u{a0}100"), (usize::MAX, "All")];

pub fn statistics() -> impl IntoView {
    let (wins, changed) = stored(&Shelf::Records.key(""), library::wins);
    view! {
        <Page title="Statistics">
            <Show when=move || !wins.read().is_empty() fallback=invitation>
                {levels(wins)}
                {history(wins, changed)}
            </Show>
            <p class="soft">
                "A puzzle counts the first time that you win it, unless you have seen its solution. Best is your "
                "quickest unaided game, and Clear takes back neither time nor hints. "
                "Times leave out games that were begun elsewhere, such as on paper."
            </p>
        </Page>
    }
}

fn invitation() -> impl IntoView {
    let host = Host::get();
    view! {
        <section class="card stack">
            <h2>"No games won yet"</h2>
            <p>"Win a puzzle, and your times will appear here, level by level."</p>
            <div class="row">
                {text_button("button primary", "Play my game", move || host.go(Route::Play))}
                {text_button("button", "Try the daily puzzle", move || host.go(Route::Daily))}
            </div>
        </section>
    }
}

fn levels(wins: Memo<Vec<Win>>) -> impl IntoView {
    let range = RwSignal::new(usize::MAX);
    let levels = Memo::new(move |_| {
        let wins = wins.read();
        let records = wins.iter().map(|win| &win.record);
        let summary = |level| Some((level, LevelStatistics::among(records.clone(), level)?));
        Level::ALL.into_iter().filter_map(summary).collect::<Vec<_>>()
    });
    let has_choice = move || levels.read().iter().any(|(_, summary)| summary.won > RANGES[0].0);
    let card = move |(level, summary): (Level, LevelStatistics)| {
        let times = move || {
            let trend = Trend::of(wins.read().iter().map(|win| &win.record), level, range.get());
            trend.as_ref().map(chart)
        };
        view! {
            <section class="card stack statistics" aria-label=level.title()>
                <h2>{level.title()}</h2>
                {level_figures(&summary)}
                {times}
            </section>
        }
    };
    view! {
        <Show when=has_choice>{choice("Games in each chart", RANGES, range.into(), move |games| range.set(games))}</Show>
        {move || levels.get().into_iter().map(card).collect_view()}
    }
}

fn level_figures(summary: &LevelStatistics) -> impl IntoView + use<> {
    let time = |millis: Option<u64>| millis.map_or_else(|| "–".into(), clock_text);
    figures(vec![
        ("Won", summary.won.to_string()),
        ("Unaided", summary.unaided.to_string()),
        ("Best", time(summary.best_millis)),
        ("Median", time(summary.median_millis)),
    ])
}
