use leptos::prelude::*;
use ninefold_engine::{Level, game::Game};

use crate::state::Play;

const fn needs(level: Level) -> &'static str {
    match level {
        Level::Easy => "One place for a digit",
        Level::Medium => "One digit for a cell",
        Level::Hard => "Pairs, triples, X-wings",
        Level::Expert => "Wings and rectangles",
        Level::Master => "Chains",
        Level::Extreme => "Forcing chains",
    }
}

pub fn choices(play: Play) -> impl IntoView {
    let choice = move |level: Option<Level>| {
        let (title, remark) = match level {
            Some(level) => (level.title(), needs(level)),
            None => ("Daily puzzle", "The same for everyone today"),
        };
        view! {
            <button
                type="button"
                aria-label=title
                aria-description=remark
                on:click=move |_| level.map_or_else(|| play.deal_daily(), |level| play.deal(level))
            >
                <b>{title}</b>
                <span>{remark}</span>
            </button>
        }
    };
    let is_at_stake = untrack(|| play.is_playing() && play.game(Game::is_begun));
    view! {
        <div class="levels">{Level::ALL.into_iter().map(Some).chain([None]).map(choice).collect_view()}</div>
        {is_at_stake.then(|| view! { <p class="soft">"The game you are playing stays under Your games."</p> })}
    }
}
