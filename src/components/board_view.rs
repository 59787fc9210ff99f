//! A [`board`] for an owner whose state is in signals.

use std::rc::Rc;

use leptos::prelude::*;
use ninefold_engine::{game::wide::Board, puzzle::Sketch};

use super::{
    board::{self, BoardOwner},
    scene::{Highlights, Scene},
};
use crate::selection::Selection;

#[component]
pub fn BoardView(
    /// The board's accessible name.
    label: &'static str,
    #[prop(into)] board: Signal<Board>,
    /// Rules that are being drawn, which show in place of the board's.
    #[prop(into, optional)]
    sketch: Option<Signal<Sketch>>,
    /// Whether a press adds to the selection. With this, a drag selects several cells too.
    #[prop(into, optional)]
    gathering: Option<Signal<bool>>,
    /// The selection, and how to change it. Without this the board keeps one of its own.
    #[prop(default = own_selection())]
    selecting: (Signal<Selection>, Callback<Selection>),
    #[prop(into, optional)] highlights: Signal<Highlights>,
    /// Shows the numbers of rows and columns, for words that name a cell.
    #[prop(optional)]
    numbered: bool,
    /// Gives each note its own place in a cell.
    #[prop(optional)]
    fixed_notes: bool,
    /// Enlarges a board of more than nine rows inside its frame.
    #[prop(into, optional)]
    zoomed: Signal<bool>,
    /// Drawn over the cells, at their size.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let owner =
        Signals { board, sketch, gathering, selecting, highlights, numbered, fixed_notes, zoomed };
    let overlay = children.map(|children| children()).into_any();
    board::board(label, Rc::new(owner), overlay)
}

struct Signals {
    board: Signal<Board>,
    sketch: Option<Signal<Sketch>>,
    gathering: Option<Signal<bool>>,
    selecting: (Signal<Selection>, Callback<Selection>),
    highlights: Signal<Highlights>,
    numbered: bool,
    fixed_notes: bool,
    zoomed: Signal<bool>,
}

impl BoardOwner for Signals {
    fn scene(&self) -> Scene {
        Scene {
            board: self.board.get(),
            sketch: self.sketch.map(|sketch| sketch.get()),
            selection: self.selecting.0.get(),
            highlights: self.highlights.get(),
            has_fixed_notes: self.fixed_notes,
            is_numbered: self.numbered,
            // Tints help the hand that draws, and would hide a flag.
            is_tinted: self.gathering.is_some() && self.highlights.read().flagged.is_empty(),
            is_zoomed: self.zoomed.get(),
            ..Scene::default()
        }
    }

    fn selection(&self) -> Selection {
        self.selecting.0.get_untracked()
    }

    fn select(&self, selection: Selection) {
        self.selecting.1.run(selection);
    }

    fn selects_many(&self) -> bool {
        self.gathering.is_some()
    }

    fn is_gathering(&self) -> bool {
        self.gathering.is_some_and(|gathering| gathering.get_untracked())
    }
}

fn own_selection() -> (Signal<Selection>, Callback<Selection>) {
    let selection = RwSignal::new(Selection::NONE);
    (selection.into(), Callback::new(move |next| selection.set(next)))
}
