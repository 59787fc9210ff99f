use leptos::prelude::*;
use ninefold_app::{
    components::{BoardView, Detail, DrawingView, Highlights},
    settings::Switch,
};
use ninefold_engine::{
    game::Board,
    grid::{Cell, CellSet},
    hint::Advice,
};

use super::text_button;
use crate::{hints::Stage, state::Play};

pub fn board(play: Play) -> impl IntoView {
    // While paused the digits are not in the page at all, so that nothing can read them out.
    let board =
        Memo::new(move |_| if play.paused.get() { Board::default() } else { play.board.get() });
    let highlights =
        Memo::new(
            move |_| if play.paused.get() { Highlights::default() } else { highlights(play) },
        );
    let explanation = Signal::derive(move || match play.hints.read().showing() {
        Some(Advice::Step(step)) if !play.paused.get() => Some(step.clone()),
        _ => None,
    });
    let detail = Signal::derive(move || {
        if play.hints.read().stage == Stage::Why { Detail::Full } else { Detail::Focus }
    });
    let cover = move || {
        play.paused.get().then(|| {
            view! {
                <div class="paused">
                    <p>"Paused"</p>
                    {text_button("button primary", "Carry on", move || play.set_paused(false))}
                </div>
            }
        })
    };
    view! {
        <BoardView
            label="Sudoku"
            board
            selection=play.selection
            highlights
            multiple=true
            on_press=move |cell| play.press_cell(cell)
        >
            <DrawingView explanation detail />
            {cover}
        </BoardView>
    }
}

fn highlights(play: Play) -> Highlights {
    let (digits, selected) = (play.board.read().digits(), play.selection.get().cells.single());
    let when = |switch, cells: CellSet| if play.is_on(switch) { cells } else { CellSet::EMPTY };
    Highlights {
        clashes: when(Switch::Clashes, digits.clashes()),
        peers: when(Switch::Peers, selected.map(Cell::peers).unwrap_or_default()),
        digit: play
            .pen
            .get()
            .held
            .or_else(|| digits[selected?])
            .filter(|_| play.is_on(Switch::EqualDigits)),
        flagged: play.hints.read().flagged(),
        flag: "pointed out by the hint",
    }
}
