//! The reading over the straightened photo, to be checked, corrected and then played or solved.

use leptos::{html, prelude::*};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad, focus_cell, icon, text_button},
    editor::Stroke,
    outcome::{Opening, Outcome, Start},
    selection::Selection,
};
use ninefold_engine::{
    game::{Origin, Tally},
    grid::{Cell, CellSet, Digit},
};

use super::{
    finding::Finding,
    inspector::Inspector,
    judge::{Judge, Shown},
    reading::Reading,
    scans::Scans,
    stage::{Photo, stored_picture},
};
use crate::frame::{Host, Kept, failure, listen_for_strokes, solve_dialog};

#[derive(Clone, Copy)]
struct Review {
    scans: Kept<Scans>,
    judge: Judge,
    frame: NodeRef<html::Div>,
}

impl Review {
    fn correct(self, change: impl FnOnce(&mut Reading)) {
        self.scans.change(|scans| scans.correct(change));
    }

    fn press(self, stroke: Stroke) {
        let suffice = matches!(self.judge.last_finding.get_untracked(), Some(Finding::Unique(_)));
        self.correct(|reading| reading.press(stroke, suffice));
    }

    fn point_at(self, cell: Option<Cell>) {
        if let (Some(cell), Some(frame)) = (cell, self.frame.get_untracked()) {
            self.correct(|reading| reading.select(Selection::only(cell)));
            focus_cell(&frame, Selection::only(cell).resized().cursor);
        }
    }
}

/// `notice` says what went wrong, if anything did, and `more` has the actions that come last.
pub fn review(scans: Kept<Scans>, notice: AnyView, more: AnyView) -> impl IntoView {
    let reading = scans.memo(|scans| scans.reading().cloned().unwrap_or_default());
    let (judge, frame) = (Judge::new(reading), NodeRef::new());
    let review = Review { scans, judge, frame };
    let picture = stored_picture(Memo::new(move |_| reading.read().straightened.clone()));
    let selection: Signal<_> = Memo::new(move |_| reading.read().selection().resized()).into();
    listen_for_strokes(frame, selection, || 9, move |stroke| review.press(stroke));

    let board = Memo::new(move |_| judge.visible_board().widened());
    let highlights = Memo::new(move |_| Highlights {
        clashes: reading.read().board().clashes().resized(),
        flagged: reading.read().doubtful().resized(),
        flag: "doubtful",
        ..Highlights::default()
    });
    let correction = |(cell, digit): (Cell, Digit)| {
        let area = format!("{} / {}", cell.row() + 1, cell.column() + 1);
        view! { <span style:grid-area=area>{digit.to_char()}</span> }
    };
    let next_doubt = move || {
        let next = reading.read().next_doubt(selection.get().cells.resized().first());
        review.point_at(next);
    };
    let select = Callback::new(move |next: Selection| {
        review.correct(|reading| reading.select(next.resized()));
    });
    // Without its photo, the reading is drawn as any board is.
    let is_over_photo = move || !matches!(picture.get(), Some(None));
    view! {
        <div class:scan-board=is_over_photo node_ref=frame>
            <BoardView label="The reading, over the photo" board selecting=(selection, select) highlights numbered=true>
                {move || picture.get().flatten().map(|pixels| view! { <Photo pixels /> })}
                <div class="scan-corrections" aria-hidden="true">
                    {move || judge.corrections().into_iter().map(correction).collect_view()}
                </div>
            </BoardView>
        </div>
        <div class="stack scan-panel">
            {notice}
            {verdict(review)}
            <Inspector scans reading picture on_next=next_doubt />
            <Keypad on_digit=move |digit| review.press(Stroke::Set(Some(digit))) on_erase=move || review.press(Stroke::Set(None)) />
            {actions(review)}
            {more}
        </div>
    }
}

fn verdict(review: Review) -> impl IntoView {
    let judge = review.judge;
    // The last verdict stays up until the next arrives, so that nothing flickers.
    let message = Memo::new(move |last: Option<&(&'static str, String)>| {
        let reading = judge.reading.read();
        match judge.finding() {
            Some(finding) => (finding.tone(&reading), finding.summary(&reading)),
            None => last.cloned().unwrap_or(("", "Checking the puzzle…".into())),
        }
    });
    let spoken = move |(cell, digit): (Cell, Digit)| {
        format!(" Row {}, column {} should be {digit}.", cell.row() + 1, cell.column() + 1)
    };
    let fault = Memo::new(move |_| judge.answer.get()?.err());
    view! {
        {move || fault.get().map(|fault| failure(fault, move || judge.retry()))}
        <div class=move || format!("message scan-verdict {}", message.read().0) hidden=move || fault.get().is_some()>
            <p role="status">
                {move || message.get().1}
                <span class="visually-hidden">
                    {move || judge.corrections().into_iter().map(spoken).collect::<String>()}
                </span>
            </p>
            {move || judge.finding().map(|finding| remedies(review, &finding))}
        </div>
    }
}

/// Buttons for what the verdict suggests doing next.
fn remedies(review: Review, finding: &Finding) -> Vec<AnyView> {
    const CLASS: &str = "button small";
    let (reading, shown) = (review.judge.reading.get(), review.judge.shown);
    let (mistakes, cursor) = (finding.mistakes(&reading), reading.selection().cursor);
    let mut remedies = Vec::new();
    if !mistakes.is_empty() && shown.get() == Shown::Nothing {
        remedies.push(text_button(CLASS, "Show me", move || {
            shown.set(Shown::Mistakes);
            review.point_at(mistakes.first());
        }));
    }
    if matches!(finding, Finding::Several(_)) && !reading.entries().is_empty() {
        remedies.push(text_button(CLASS, "Make every digit a given", move || {
            review.correct(|reading| reading.classify(CellSet::ALL, Origin::Given));
            review.point_at(Some(cursor));
        }));
    }
    remedies.extend(finding.fixes(&reading).into_iter().map(|fix| {
        text_button(CLASS, fix.to_string(), move || {
            review.correct(|reading| reading.apply(fix));
            review.point_at(fix.cells().first());
        })
    }));
    remedies
}

fn actions(review: Review) -> impl IntoView {
    let (host, judge, is_asking) = (Host::get(), review.judge, RwSignal::new(false));
    let Judge { reading, shown, .. } = judge;
    let disabled = Memo::new(move |_| judge.puzzle().is_none() || reading.read().is_solved());
    let play = move |with_hint| {
        let start = Start::From(Box::new(reading.read().board().widened()), Tally::default());
        if let Some(puzzle) = judge.puzzle() {
            host.leave(Outcome::Play(Box::new(Opening { puzzle, start, with_hint })));
        }
    };
    let is_solved = move || shown.get() == Shown::Solution;
    let toggle = move |_| if is_solved() { shown.set(Shown::Nothing) } else { is_asking.set(true) };
    let givens = move || Some(reading.read().board().puzzle());
    let cannot_undo = Signal::derive(move || !reading.read().can_undo());
    view! {
        <div class="scan-actions">
            <IconButton icon=Icon::PLAY label="Play" class="button primary" disabled on_click=move || play(false) />
            <IconButton icon=Icon::HINT label="Hint" disabled on_click=move || play(true) />
            <button type="button" class="button" disabled=disabled aria-pressed=move || is_solved().to_string() on:click=toggle>
                {icon(Icon::SOLVE)}
                "Solve"
            </button>
            <IconButton icon=Icon::UNDO label="Undo" class="bare" disabled=cannot_undo repeats=true on_click=move || review.press(Stroke::Undo) />
        </div>
        {solve_dialog(is_asking, givens, move || shown.set(Shown::Solution))}
    }
}
