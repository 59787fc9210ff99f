//! What an address's fragment opens, unless it is a plain puzzle.

use leptos::prelude::*;
use ninefold_app::{
    components::{BoardView, Highlights, figures},
    screen::Exit,
};
use ninefold_engine::{
    game::{Board, clock_text},
    link::{LinkError, SharedGame},
};

use crate::{page::Page, router::Router};

#[component]
pub fn LinkScreen(fragment: String) -> impl IntoView {
    match SharedGame::from_fragment(&fragment) {
        Ok(game) => offer(game).into_any(),
        Err(error) => refusal(error).into_any(),
    }
}

fn offer(SharedGame { board, tally }: SharedGame) -> impl IntoView {
    let router = Router::get();
    let (givens, digits) = (board.givens(), board.digits());
    let highlights = Highlights { clashes: digits.clashes(), ..Highlights::default() };
    let so_far = vec![
        ("Time", clock_text(tally.millis)),
        ("Hints", tally.hints.to_string()),
        ("Mistakes", tally.mistakes.to_string()),
    ];
    let position = Exit::Play { board: Box::new(board.clone()), tally, with_hint: false };
    let carry_on = move |_| router.exit(position.clone());
    let start_afresh = move |_| router.exit(Exit::play(Board::new(&givens)));
    view! {
        <Page title="Shared game" layout="split">
            <BoardView label="Shared game" board highlights />
            <div class="stack">
                {figures(so_far)}
                <div class="row">
                    <button type="button" class="button primary" hidden=digits.is_solved() on:click=carry_on>
                        "Carry on from here"
                    </button>
                    <button type="button" class="button" on:click=start_afresh>"Start afresh"</button>
                </div>
                <p class="soft">"Whatever you were playing stays in Your games."</p>
            </div>
        </Page>
    }
}

fn refusal(error: LinkError) -> impl IntoView {
    let router = Router::get();
    view! {
        <Page title="This link cannot be opened">
            <p class="message bad" role="alert">{error.to_string()}</p>
            <div class="row">
                <button type="button" class="button primary" on:click=move |_| router.back()>"Back to my game"</button>
            </div>
        </Page>
    }
}
