//! The buttons that start a game.

use std::rc::Rc;

use leptos::prelude::*;
use ninefold_engine::{
    Level,
    generator::kinds::levels,
    puzzle::{Kind, Variety},
};

use super::element::{Element, block, span};

/// With a remark under its title.
pub fn offer(title: &'static str, remark: &'static str, press: Rc<dyn Fn()>) -> AnyView {
    Element::new("BUTTON", "")
        .set("type", "button")
        .set("aria-label", title)
        .set("aria-description", remark)
        .on("click", Box::new(move |_| press()))
        .around(vec![span("name", title), span("", remark)])
}

/// One for each level at which the variety is dealt.
pub fn level_offers(Variety { kind, size }: Variety, deal: Rc<dyn Fn(Level)>) -> AnyView {
    let button = |&level: &Level| {
        let deal = deal.clone();
        offer(level.title(), needs(kind, level), Rc::new(move || deal(level)))
    };
    block("levels", levels(kind, size).iter().map(button).collect())
}

const fn needs(kind: Kind, level: Level) -> &'static str {
    match (kind, level) {
        (Kind::Killer, Level::Easy) => "Givens and simple sums",
        (Kind::Killer, Level::Medium) => "Combinations and innies",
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
