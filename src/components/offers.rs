//! The buttons that start a game.

use std::rc::Rc;

use leptos::prelude::*;
use ninefold_engine::{
    Level,
    generator::kinds::levels,
    puzzle::{Kind, Variety},
};

/// With a remark under its title.
pub fn offer(title: &'static str, remark: &'static str, press: Rc<dyn Fn()>) -> AnyView {
    let span = |class: &'static str, text: &str| {
        view! { <span class=class>{text.to_owned()}</span> }.into_any()
    };
    view! {
        <button type="button" aria-label=Some(title) aria-description=Some(remark.to_owned()) on:click=move |_| press()>
            {vec![span("name", title), span("", remark)]}
        </button>
    }
    .into_any()
}

/// One for each level at which the variety is dealt.
pub fn level_offers(Variety { kind, size }: Variety, deal: Rc<dyn Fn(Level)>) -> AnyView {
    let button = |&level: &Level| {
        let deal = deal.clone();
        offer(level.title(), needs(kind, level), Rc::new(move || deal(level)))
    };
    let (class, buttons): (_, Vec<_>) = ("levels", levels(kind, size).iter().map(button).collect());
    view! { <div class=class>{buttons}</div> }.into_any()
}

const fn needs(kind: Kind, level: Level) -> &'static str {
    match (kind, level) {
        (Kind::Killer, Level::Easy) => "Givens and simple sums",
        (Kind::Killer, Level::Medium) => "Combinations, the rule of 45",
        (Kind::Killer, Level::Hard) => "Sums over several houses",
        (Kind::Killer, _) => "Long chains of sums",
        (_, Level::Easy) => "One place for a digit",
        (_, Level::Medium) => "One digit for a cell",
        (_, Level::Hard) => "Pairs, triples, X-wings",
        (_, Level::Expert) => "Wings and rectangles",
        (_, Level::Master) => "Chains",
        (_, Level::Extreme) => "Forcing chains",
    }
}
