//! How one cell looks, and what it says to a screen reader.

use std::fmt::Write;

use leptos::prelude::*;
use ninefold_engine::{
    game::{Origin, Square},
    grid::{Cell, Digit, DigitSet},
};

/// The background that a cell gets from the selection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    Peer,
    SameDigit,
    Selected,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellLook {
    pub square: Square,
    pub emphasis: Emphasis,
    pub is_cursor: bool,
    pub clashes: bool,
    /// What to call this cell's flag, if it has one.
    pub flag: Option<&'static str>,
    /// The note to pick out, if the cell shows it.
    pub lit_note: Option<Digit>,
}

impl CellLook {
    fn classes(&self) -> String {
        let origin = match self.square.origin() {
            None => "",
            Some(Origin::Given) => " given",
            Some(Origin::Entered) => " entered",
            Some(Origin::Wrong) => " entered wrong",
            Some(Origin::Confirmed) => " given confirmed",
            Some(Origin::Solved) => " solved",
        };
        let emphasis = match self.emphasis {
            Emphasis::None | Emphasis::Selected => "",
            Emphasis::Peer => " peer",
            Emphasis::SameDigit => " same",
        };
        let clash = if self.clashes { " clash" } else { "" };
        let flag = if self.flag.is_some() { " flagged" } else { "" };
        ["cell", origin, emphasis, clash, flag].concat()
    }

    fn label(&self, cell: Cell) -> String {
        let square = self.square;
        let mut label = format!("Row {}, column {}, ", cell.row() + 1, cell.column() + 1);
        match square.value {
            None => label.push_str("empty"),
            Some((digit, origin)) => {
                label.push(digit.to_char());
                label.push_str(match origin {
                    Origin::Given | Origin::Confirmed => ", given",
                    Origin::Entered => ", entered",
                    Origin::Wrong => ", entered, wrong",
                    Origin::Solved => ", from the solution",
                });
            }
        }
        for (kind, notes) in
            [(", notes", square.visible_centre()), (", corner notes", square.visible_corner())]
        {
            if !notes.is_empty() {
                label.push_str(kind);
                label.extend(notes.iter().flat_map(|digit| [' ', digit.to_char()]));
            }
        }
        let colour = square.colour.map(super::keypad::colour_name);
        for remark in [colour, self.clashes.then_some("clashes"), self.flag].into_iter().flatten() {
            let _ = write!(label, ", {remark}");
        }
        label
    }
}

pub(super) fn cell_view(cell: Cell, look: Memo<CellLook>) -> impl IntoView {
    let content = Memo::new(move |_| {
        let CellLook { square, lit_note, .. } = look.get();
        (square.digit(), square.visible_corner(), square.visible_centre(), lit_note)
    });
    view! {
        <div
            role="gridcell"
            data-cell=cell.index()
            data-colour=move || look.get().square.colour.map(Digit::get)
            class=move || look.get().classes()
            tabindex=move || if look.get().is_cursor { "0" } else { "-1" }
            aria-label=move || look.get().label(cell)
            aria-selected=move || if look.get().emphasis == Emphasis::Selected { "true" } else { "false" }
            aria-readonly=move || look.get().square.is_locked().then_some("true")
        >
            {move || match content.get() {
                (Some(digit), ..) => view! { <span class="digit">{digit.to_char()}</span> }.into_any(),
                (None, corner, centre, lit) => {
                    (notes_view("corner", corner, lit), notes_view("centre", centre, lit)).into_any()
                }
            }}
        </div>
    }
}

fn notes_view(kind: &'static str, notes: DigitSet, lit: Option<Digit>) -> Option<impl IntoView> {
    let note = |digit: Digit| {
        view! { <i class=(lit == Some(digit)).then_some("lit")>{digit.to_char()}</i> }
    };
    (!notes.is_empty()).then(|| {
        view! { <span class=kind data-count=notes.len()>{notes.iter().map(note).collect_view()}</span> }
    })
}
