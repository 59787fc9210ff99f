//! Passing a puzzle or a game on, and opening one that was passed on.

mod qr;
mod received;

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::components::{Icon, IconButton};
use ninefold_engine::{
    game::{Board, Tally},
    link::SharedGame,
    text,
};
use wasm_bindgen::prelude::*;

pub use self::received::LinkScreen;
use crate::{choice::choice, page::Page};

const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");

#[wasm_bindgen(module = "/src/glue/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyText, catch)]
    async fn copy_text(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = hasShareSheet)]
    fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = openShareSheet, catch)]
    async fn open_share_sheet(title: &str, url: &str) -> Result<(), JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Puzzle,
    Game,
}

/// What came of the last button.
#[derive(Clone)]
enum Outcome {
    Copied(&'static str),
    /// The browser refused, so the text is shown for copying by hand.
    NotCopied(String),
    NotShared,
}

#[component]
pub fn ShareScreen(board: Board, tally: Tally) -> impl IntoView {
    let (givens, digits) = (board.givens(), board.digits());
    let is_under_way = board != Board::new(&givens) && !digits.is_solved();
    let game = SharedGame { board, tally };

    let subject = RwSignal::new(Subject::Puzzle);
    let outcome = RwSignal::new(None);
    Effect::watch(move || subject.track(), move |(), _, _| outcome.set(None), false);

    let grid = move || if subject.get_untracked() == Subject::Puzzle { givens } else { digits };
    let link = Memo::new(move |_| match subject.get() {
        Subject::Puzzle => address(&format!("p={}", givens.to_line('0'))),
        Subject::Game => address(&game.to_fragment()),
    });
    let copy = move |what, text: String| {
        spawn_local(async move {
            let copied = copy_text(&text).await;
            outcome
                .try_set(Some(copied.map_or(Outcome::NotCopied(text), |()| Outcome::Copied(what))));
        });
    };
    let share = move || {
        let link = link.get_untracked();
        spawn_local(async move {
            let shared = open_share_sheet("Ninefold Sudoku", &link).await;
            outcome.try_set(shared.err().map(|_| Outcome::NotShared));
        });
    };

    let subjects = [(Subject::Puzzle, "The puzzle"), (Subject::Game, "My game so far")];
    let contents = move || match subject.get() {
        Subject::Puzzle => "Just the givens, for a fresh start.",
        Subject::Game => "With your digits, notes, colours and time.",
    };
    view! {
        <Page title="Share">
            {is_under_way.then(|| choice("What to share", subjects, subject))}
            <section class="card share">
                <div class="stack">
                    <h2>"As a link"</h2>
                    <p class="soft">{contents}" Nothing is uploaded."</p>
                    <input
                        type="text"
                        readonly
                        aria-label="Link"
                        prop:value=link
                        on:focus:target=|event| event.target().select()
                    />
                    <div class="row">
                        <IconButton icon=COPY label="Copy link" class="button primary" on_click=move || copy("Link", link.get()) />
                        {has_share_sheet().then(|| view! { <IconButton icon=Icon::SHARE label="Send…" on_click=share /> })}
                    </div>
                </div>
                {move || qr::code(&link.read())}
            </section>
            <section class="card stack">
                <h2>"As text"</h2>
                <p class="soft">"For other programs: a line of 81 characters, or a grid of nine rows."</p>
                <div class="row">
                    <IconButton icon=COPY label="Copy as a line" on_click=move || copy("Line", grid().to_line('.')) />
                    <IconButton icon=Icon::GRID label="Copy as a grid" on_click=move || copy("Grid", text::rows(&grid())) />
                </div>
            </section>
            <div class="share-outcome" role="status">{move || outcome.get().map(report)}</div>
        </Page>
    }
}

/// This page's address with another fragment.
fn address(fragment: &str) -> String {
    let location = window().location();
    let page = [location.origin(), location.pathname()].map(Result::unwrap_or_default).concat();
    format!("{page}#{fragment}")
}

fn report(outcome: Outcome) -> AnyView {
    match outcome {
        Outcome::Copied(what) => view! { <p class="message good">{what}" copied."</p> }.into_any(),
        Outcome::NotCopied(text) => view! {
            <div class="message warn">
                "The browser did not allow copying. Select this and copy it yourself:" <pre>{text}</pre>
            </div>
        }
        .into_any(),
        Outcome::NotShared => {
            view! { <p class="message warn">"The share sheet did not open. Copy the link instead."</p> }.into_any()
        }
    }
}
