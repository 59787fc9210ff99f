//! The reading over the straightened photo, to be checked, corrected and then played or solved.

use leptos::{ev, html, prelude::*, task::spawn_local};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad, focus_cell, icon},
    keys::{Key, Press},
    platform::engine::{Engine, EngineError},
    screen::Exit,
    selection::Selection,
};
use ninefold_engine::{
    diagnosis::Fix,
    game::{Board, Origin, Tally},
    grid::{Cell, CellSet, Digit, Grid},
};
use web_sys::ImageData;

use super::{draft::Draft, finding::Finding, inspector::Inspector, stage::Photo};
use crate::router::Router;

/// How much of the answer the player has asked to see.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Nothing,
    Mistakes,
    Solution,
}

#[derive(Clone, Copy)]
struct State {
    draft: RwSignal<Draft>,
    selection: RwSignal<Selection>,
    shown: RwSignal<Shown>,
    /// The solver's last answer, and the board that it was about.
    answer: RwSignal<Option<(Board, Result<Finding, EngineError>)>>,
    engine: Engine,
    frame: NodeRef<html::Div>,
}

impl State {
    /// `None` while the solver catches up with a correction.
    fn finding(self) -> Option<Finding> {
        let (board, finding) = self.answer.get()?;
        finding.ok().filter(|_| board == *self.draft.read().board())
    }

    fn solution(self) -> Option<Grid> {
        self.finding()?.solution()
    }

    fn judge(self) {
        let board = self.draft.read_untracked().board().clone();
        spawn_local(async move {
            let finding = Finding::of(board.clone(), self.engine).await;
            if self.draft.try_with_untracked(|draft| *draft.board() == board) == Some(true) {
                self.answer.set(Some((board, finding)));
            }
        });
    }

    fn write(self, digit: Option<Digit>) {
        let suffice = matches!(*self.answer.read(), Some((_, Ok(Finding::Unique(_)))));
        if let Some(cell) = self.selection.get().cells.first() {
            self.draft.update(|draft| draft.write(cell, digit, suffice));
        }
    }

    fn point_at(self, cell: Option<Cell>) {
        if let (Some(cell), Some(frame)) = (cell, self.frame.get_untracked()) {
            self.selection.set(Selection::only(cell));
            focus_cell(&frame, cell);
        }
    }

    fn visible_board(self) -> Board {
        let draft = self.draft.read();
        match (self.shown.get(), self.solution()) {
            (Shown::Nothing, _) | (_, None) => draft.board().clone(),
            (Shown::Mistakes, Some(solution)) => draft.marked(&solution),
            (Shown::Solution, Some(solution)) => {
                draft.marked(&solution).overlaid(&solution, Origin::Solved)
            }
        }
    }

    /// With the solution on show, what belongs in each cell that the player got wrong.
    fn corrections(self) -> Vec<(Cell, Digit)> {
        let (Shown::Solution, Some(solution)) = (self.shown.get(), self.solution()) else {
            return Vec::new();
        };
        solution.restricted_to(self.draft.read().mistakes(&solution)).digits().collect()
    }
}

#[component]
pub fn Review(
    draft: RwSignal<Draft>,
    /// The straightened photo.
    picture: ImageData,
    engine: Engine,
    /// What went wrong, if anything did.
    #[prop(into)]
    notice: ViewFn,
    /// Further actions, shown last.
    children: Children,
) -> impl IntoView {
    let first_doubt = draft.read_untracked().next_doubt(None);
    let state = State {
        draft,
        selection: RwSignal::new(first_doubt.map_or(Selection::NONE, Selection::only)),
        shown: RwSignal::new(Shown::Nothing),
        answer: RwSignal::new(None),
        engine,
        frame: NodeRef::new(),
    };
    let State { selection, frame, .. } = state;
    let written = Memo::new(move |_| draft.read().board().clone());
    Effect::watch(move || written.track(), move |(), _, _| state.judge(), true);

    let board = Memo::new(move |_| state.visible_board());
    let highlights = Memo::new(move |_| Highlights {
        clashes: written.read().digits().clashes(),
        flagged: draft.read().doubtful(),
        flag: "doubtful",
        ..Highlights::default()
    });
    let type_in = move |event: ev::KeyboardEvent| {
        match Press::from(&event).meaning() {
            Some(Key::Digit { digit, control: false, .. }) => state.write(Some(digit)),
            Some(Key::Zero | Key::Backspace | Key::Delete) => state.write(None),
            _ => return,
        }
        event.prevent_default();
    };
    let correction = |(cell, digit): (Cell, Digit)| {
        let area = format!("{} / {}", cell.row() + 1, cell.column() + 1);
        view! { <span style:grid-area=area>{digit.to_char()}</span> }
    };
    let next_doubt = move || state.point_at(draft.read().next_doubt(selection.get().cells.first()));
    let photo = picture.clone();
    view! {
        <div class="scan-board" node_ref=frame on:keydown=type_in>
            <BoardView label="The reading, over the photo" board selection highlights>
                <Photo pixels=photo />
                <div class="scan-corrections" aria-hidden="true">
                    {move || state.corrections().into_iter().map(correction).collect_view()}
                </div>
            </BoardView>
        </div>
        <div class="stack scan-panel" on:keydown=type_in>
            {move || notice.run()}
            {verdict(state)}
            <Inspector draft selection picture on_next=next_doubt />
            <Keypad on_digit=move |digit| state.write(Some(digit)) on_erase=move || state.write(None) />
            {actions(state)}
            {children()}
        </div>
    }
}

fn verdict(state: State) -> impl IntoView {
    let State { draft, answer, .. } = state;
    // The last verdict stays up until the next arrives, so that nothing flickers.
    let message = Memo::new(move |last: Option<&(&'static str, String)>| {
        match (state.finding(), answer.get()) {
            (Some(finding), _) => (finding.tone(&draft.read()), finding.summary(&draft.read())),
            (None, Some((_, Err(error)))) => ("bad", error.to_string()),
            (None, _) => last.cloned().unwrap_or(("", "Checking the puzzle…".into())),
        }
    });
    let spoken = move |(cell, digit): (Cell, Digit)| {
        format!(" Row {}, column {} should be {digit}.", cell.row() + 1, cell.column() + 1)
    };
    view! {
        <div class=move || format!("message scan-verdict {}", message.read().0)>
            <p role="status">
                {move || message.get().1}
                <span class="visually-hidden">
                    {move || state.corrections().into_iter().map(spoken).collect::<String>()}
                </span>
            </p>
            {move || remedies(state)}
        </div>
    }
}

/// Buttons for what the verdict suggests doing next.
fn remedies(state: State) -> Vec<impl IntoView> {
    let State { draft, shown, .. } = state;
    let mut remedies: Vec<(String, Box<dyn Fn()>)> = Vec::new();
    if let Some(finding) = state.finding() {
        let mistakes = finding.mistakes(&draft.read());
        if !mistakes.is_empty() && shown.get() == Shown::Nothing {
            let show = move || {
                shown.set(Shown::Mistakes);
                state.point_at(mistakes.first());
            };
            remedies.push(("Show me".into(), Box::new(show)));
        }
        if matches!(finding, Finding::Several(_)) && !draft.read().entries().is_empty() {
            let promote = move || {
                draft.update(|draft| draft.classify(CellSet::ALL, Origin::Given));
                state.point_at(Some(state.selection.get().cursor));
            };
            remedies.push(("Make every digit a given".into(), Box::new(promote)));
        }
        let apply = move |fix: Fix| {
            draft.update(|draft| draft.apply(fix));
            state.point_at(fix.cells().first());
        };
        for fix in finding.fixes(&draft.read()) {
            remedies.push((fix.to_string(), Box::new(move || apply(fix))));
        }
    } else if matches!(*state.answer.read(), Some((_, Err(_)))) {
        remedies.push(("Try again".into(), Box::new(move || state.judge())));
    }
    let button = |(label, act): (String, Box<dyn Fn()>)| {
        view! { <button type="button" class="button small" on:click=move |_| act()>{label}</button> }
    };
    remedies.into_iter().map(button).collect()
}

fn actions(state: State) -> impl IntoView {
    let State { draft, shown, .. } = state;
    let router = Router::get();
    let disabled = Memo::new(move |_| state.solution().is_none() || draft.read().is_solved());
    let play = move |with_hint| {
        let board = Box::new(draft.read_untracked().board().clone());
        router.exit(Exit::Play { board, tally: Tally::default(), with_hint });
    };
    let is_solved = move || shown.get() == Shown::Solution;
    let toggle = move |_| shown.set(if is_solved() { Shown::Nothing } else { Shown::Solution });
    view! {
        <div class="scan-actions">
            <IconButton icon=Icon::PLAY label="Play" class="button primary" disabled on_click=move || play(false) />
            <IconButton icon=Icon::HINT label="Hint" disabled on_click=move || play(true) />
            <button type="button" class="button" disabled=disabled aria-pressed=move || is_solved().to_string() on:click=toggle>
                {icon(Icon::SOLVE)}
                "Solve"
            </button>
        </div>
    }
}
