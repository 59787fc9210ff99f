//! Today's puzzle, and how far the player has come with it.

use leptos::prelude::*;
use ninefold_app::{
    components::{figures, text_button},
    outcome::Outcome,
    platform::dates::date_text,
    platform::system::{today, wall_clock},
};
use ninefold_engine::{
    daily::Daily,
    game::{Day, Progress, Source, clock_text},
    save::{Record, Shelf, Store, library},
};

use crate::frame::{Host, Page, stored};

#[derive(Clone, PartialEq)]
enum Standing {
    Untouched,
    Begun { id: String, millis: u64 },
    Won { millis: u64 },
}

fn standing(store: &impl Store, day: Day) -> Standing {
    let record = store.get(&Shelf::Records.key(&format!("daily-{}", day.0)));
    if let Some(record) = record.and_then(|text| Record::read(&text).ok()) {
        return Standing::Won { millis: record.tally.millis };
    }
    let begun = library::games(store).into_iter().find_map(|(id, saved)| {
        let game = saved.ok()?.game;
        (game.source == Source::Daily(day) && game.progress() == Progress::Playing)
            .then(|| Standing::Begun { id, millis: game.tally().millis })
    });
    begun.unwrap_or(Standing::Untouched)
}

pub fn screen() -> impl IntoView {
    let (host, day) = (Host::get(), today());
    let (standing, _) = stored("", move |store| standing(store, day));
    let card = move || {
        let (progress, label, outcome) = match standing.get() {
            Standing::Untouched => {
                (("Time", "–".into()), "Play", Outcome::PlayDaily(Daily::main(day)))
            }
            Standing::Begun { id, millis } => {
                (("So far", clock_text(millis)), "Carry on", Outcome::Resume(id))
            }
            Standing::Won { millis } => (
                ("Won in", clock_text(millis)),
                "Play it again",
                Outcome::PlayDaily(Daily::main(day)),
            ),
        };
        view! {
            {figures(vec![("Level", day.level().title().into()), progress])}
            {text_button("button primary", label, move || host.leave(outcome.clone()))}
        }
    };
    view! {
        <Page title="Daily">
            <section class="card stack"><h2>{date_text(wall_clock())}</h2>{card}</section>
            <p class="soft">"Everyone gets the same puzzle each day: easy on Monday, expert at the weekend."</p>
        </Page>
    }
}
