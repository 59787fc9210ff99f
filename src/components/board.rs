//! The 9x9 board. It draws, and it moves the selection; what digits do is up to its owner.

use leptos::{ev, html, prelude::*};
use ninefold_engine::{
    game::Board,
    grid::{Cell, CellSet, Digit},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::cell::{CellLook, Emphasis};
use crate::{
    keys::{Key, Press},
    selection::Selection,
};

/// What to pick out, beyond the selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    pub clashes: CellSet,
    pub peers: CellSet,
    /// Its cells and notes stand out.
    pub digit: Option<Digit>,
    /// Cells that need the player's attention.
    pub flagged: CellSet,
    /// What a screen reader calls a flagged cell, such as "doubtful".
    pub flag: &'static str,
}

#[component]
pub fn BoardView(
    /// The board's accessible name.
    label: &'static str,
    #[prop(into)] board: Signal<Board>,
    #[prop(default = RwSignal::new(Selection::NONE))] selection: RwSignal<Selection>,
    #[prop(into, optional)] highlights: Signal<Highlights>,
    /// Lets dragging, Shift and Ctrl select several cells.
    #[prop(optional)]
    multiple: bool,
    /// Called when a cell is pressed without a modifier, after it has been selected.
    #[prop(into, optional)]
    on_press: Option<Callback<Cell>>,
    /// Drawn over the cells, at their size.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    let dragging = StoredValue::new(false);

    Effect::new(move |painted: Option<Option<Vec<CellLook>>>| {
        let (board, selection, highlights) = (board.read(), selection.get(), highlights.read());
        let looks = Cell::all().map(|cell| look(cell, &board, selection, &highlights));
        let looks: Vec<CellLook> = looks.collect();
        paint(&grid.get()?.into(), &looks, &painted.flatten().unwrap_or_default());
        Some(looks)
    });

    // Focus follows the cursor, unless the player is busy elsewhere on the page.
    Effect::new(move || {
        let cursor = selection.get().cursor;
        if let Some(grid) =
            grid.get_untracked().filter(|grid| grid.matches(":focus-within") == Ok(true))
        {
            focus(&grid, cursor);
        }
    });

    let press = move |event: ev::PointerEvent| {
        let Some((element, cell)) = target_cell(&event).filter(|_| event.button() == 0) else {
            return;
        };
        // A touch is captured by the cell where it began, which would hide a drag from the others.
        let _ = element.release_pointer_capture(event.pointer_id());
        dragging.set_value(multiple);
        if multiple && (event.shift_key() || event.ctrl_key() || event.meta_key()) {
            selection.update(|selection| *selection = selection.toggled(cell));
        } else {
            selection.set(Selection::only(cell));
            if let Some(on_press) = on_press {
                on_press.run(cell);
            }
        }
    };
    let drag = move |event: ev::PointerEvent| {
        if event.buttons() != 1 {
            dragging.set_value(false);
        } else if let Some((element, cell)) = target_cell(&event)
            && dragging.get_value()
            && selection.get_untracked().cursor != cell
            && is_well_inside(&element, &event)
        {
            selection.update(|selection| *selection = selection.extended(cell));
        }
    };
    // Tabbing in, or a screen reader's own cursor, selects the cell that it lands on.
    let land = move |event: ev::FocusEvent| {
        let Selection { cells, cursor } = selection.get_untracked();
        if let Some((_, cell)) =
            target_cell(&event).filter(|&(_, cell)| cell != cursor || cells.is_empty())
        {
            selection.set(Selection::only(cell));
        }
    };
    let steer = move |event: ev::KeyboardEvent| {
        if let Some(Key::Arrow { direction, extend }) = Press::from(&event).meaning() {
            event.prevent_default();
            selection
                .update(|selection| *selection = selection.moved(direction, extend && multiple));
        }
    };

    let lit_notes = Memo::new(move |_| highlights.read().digit);
    view! {
        <div class="board">
            <div
                node_ref=grid
                class=move || lit_notes.get().map(|digit| format!("lit-{digit}"))
                role="grid"
                aria-label=label
                aria-multiselectable=multiple.then_some("true")
                on:pointerdown=press
                on:pointermove=drag
                on:focusin=land
                on:keydown=steer
                inner_html=blank_rows()
            ></div>
            {children.map(|children| children())}
        </div>
    }
}

/// Gives the keyboard's focus to a cell of the board inside `container`.
pub fn focus(container: &Element, cell: Cell) {
    if let Some(element) = element_of(container, cell) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

fn element_of(container: &Element, cell: Cell) -> Option<Element> {
    container.query_selector(&format!("[data-cell='{}']", cell.index())).ok()?
}

fn blank_rows() -> String {
    let cell = |cell: Cell| {
        format!("<div role='gridcell' tabindex='-1' data-cell='{}'></div>", cell.index())
    };
    let cells: Vec<String> = Cell::all().map(cell).collect();
    cells
        .chunks(9)
        .flat_map(|row| ["<div role='row'>".into(), row.concat(), "</div>".into()])
        .collect()
}

/// `painted` is empty the first time.
fn paint(grid: &Element, looks: &[CellLook], painted: &[CellLook]) {
    for (cell, look) in Cell::all().zip(looks) {
        let before = painted.get(cell.index());
        if before != Some(look)
            && let Some(element) = element_of(grid, cell)
        {
            look.paint(cell, &element, before);
        }
    }
}

fn look(cell: Cell, board: &Board, selection: Selection, highlights: &Highlights) -> CellLook {
    let square = board[cell];
    let emphasis = if selection.cells.contains(cell) {
        Emphasis::Selected
    } else if square.digit().is_some() && square.digit() == highlights.digit {
        Emphasis::SameDigit
    } else if highlights.peers.contains(cell) {
        Emphasis::Peer
    } else {
        Emphasis::None
    };
    CellLook {
        square,
        emphasis,
        is_cursor: selection.cursor == cell,
        clashes: highlights.clashes.contains(cell),
        flag: highlights.flagged.contains(cell).then_some(highlights.flag),
    }
}

fn target_cell(event: &ev::Event) -> Option<(Element, Cell)> {
    let element: Element = event.target()?.dyn_into().ok()?;
    let cell = Cell::new(element.get_attribute("data-cell")?.parse().ok()?)?;
    Some((element, cell))
}

/// A drag must reach the middle of a cell, so that a diagonal or a wobbly tap picks up no others.
fn is_well_inside(element: &Element, event: &ev::PointerEvent) -> bool {
    let area = element.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - area.left()) / area.width();
    let down = (f64::from(event.client_y()) - area.top()) / area.height();
    [across, down].iter().all(|share| (0.15..0.85).contains(share))
}
