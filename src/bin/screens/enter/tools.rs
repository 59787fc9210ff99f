//! The keys, and the choice of the puzzle's kind.

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, IconButton, Keypad, keep_focus},
    editor::Stroke,
};
use ninefold_engine::puzzle::Kind;

use super::{
    draft::{Draft, Tool},
    drafting::windows,
    workbench::Workbench,
};
use crate::{frame::choice, kinds::SIZES};

pub fn keys(bench: Workbench) -> impl IntoView {
    let tool = bench.draft.memo(Draft::tool);
    let drawn = bench.draft.memo(|draft| (draft.has(Kind::Killer), draft.has(Kind::Jigsaw)));
    let tools = move || {
        let (has_cages, has_regions) = drawn.get();
        let tools = [
            has_regions.then_some((Tool::Regions, "Regions")),
            has_cages.then_some((Tool::Cages, "Cages")),
            Some((Tool::Digits, "Digits")),
        ];
        let take_up = move |tool| bench.draft.change(|draft| draft.take_up(tool));
        (has_cages || has_regions).then(|| {
            view! { <div class="enter-tools">{choice("What to enter", tools.into_iter().flatten(), tool.into(), take_up)}</div> }
        })
    };
    let (size, erase) = (bench.draft.memo(Draft::key_count), move || bench.press(Stroke::Back));
    let keys = move || {
        match tool.get() {
        Tool::Regions => {
            view! { <div class="row"><IconButton icon=Icon::ERASE label="Erase the selected region" on_click=erase /></div> }.into_any()
        }
        tool => view! {
            <div class="enter-keys" data-repeats>
                <Keypad size=size.get() on_digit=move |digit| bench.press(Stroke::Type(Some(digit))) on_erase=erase />
                <button type="button" class:zero=tool == Tool::Cages on:mousedown=keep_focus on:click=move |_| bench.press(Stroke::Type(None))>
                    {if tool == Tool::Cages { "0" } else { "Skip" }}
                </button>
            </div>
        }
        .into_any(),
    }
    };
    (tools, keys)
}

pub fn kind_of_puzzle(bench: Workbench) -> impl IntoView {
    let size = bench.draft.memo(|draft| draft.rules().size);
    let option = move |(value, label): (usize, &'static str)| {
        view! { <option value=value prop:selected=move || size.get() == value>{label}</option> }
    };
    let resize = move |event| {
        if let Ok(size) = event_target_value(&event).parse() {
            bench.change(|draft| draft.reset(size));
        }
    };
    let rule = move |kind: Kind| {
        let is_on = bench.draft.memo(move |draft| draft.has(kind));
        let flip = move |_| bench.change(|draft| draft.set_rule(kind, !is_on.get_untracked()));
        let is_lacking =
            move || kind == Kind::Windoku && !is_on.get() && windows(size.get()).is_none();
        view! {
            <button type="button" class="button small" disabled=is_lacking aria-pressed=move || is_on.get().to_string() on:click=flip>
                {kind.title()}
            </button>
        }
    };
    view! {
        <div class="enter-kind" role="group" aria-label="Kind of puzzle">
            <select aria-label="Size" on:change=resize>{SIZES.map(option)}</select>
            {[Kind::Killer, Kind::Jigsaw, Kind::X, Kind::Windoku].map(rule)}
        </div>
    }
}
