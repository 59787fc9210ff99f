//! The unfinished games.

use leptos::prelude::*;
use ninefold_app::{
    components::{Dialog, Icon, IconButton},
    platform::store::BrowserStore,
    screen::Exit,
};
use ninefold_engine::{
    game::{Board, Progress, clock_text},
    grid::{Cell, CellSet},
    save::{SaveError, SavedGame, Shelf, Store, library},
};

use crate::{dates::date_text, page::Page, router::Router};

const BIN: Icon = Icon("M5 7h14M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13");

#[component]
pub fn GamesScreen() -> impl IntoView {
    let load = || {
        let mut games = library::games(&BrowserStore);
        games.retain(|(_, saved)| {
            !saved.as_ref().is_ok_and(|saved| saved.game.progress() != Progress::Playing)
        });
        games
    };
    let games = RwSignal::new(load());
    let doomed = RwSignal::new(None::<String>);
    let delete = move |_| {
        if let Some(id) = doomed.write().take() {
            BrowserStore.remove(&Shelf::Games.key(&id));
        }
        games.set(load());
    };
    let confirmation = move || {
        view! {
            <Dialog title="Delete this game?" on_close=move || doomed.set(None)>
                <p>"This cannot be undone."</p>
                <div class="row">
                    <button type="button" class="button" on:click=move |_| doomed.set(None)>"Keep it"</button>
                    <button type="button" class="button primary" on:click=delete>"Delete"</button>
                </div>
            </Dialog>
        }
    };
    view! {
        <Page title="Your games">
            <p class="soft">"Every game that you start stays here until you finish it."</p>
            <ul class="games">
                {move || games.get().into_iter().map(|(id, saved)| entry(id, saved, doomed)).collect_view()}
            </ul>
            {move || doomed.read().is_some().then(confirmation)}
        </Page>
    }
}

fn entry(
    id: String,
    saved: Result<SavedGame, SaveError>,
    doomed: RwSignal<Option<String>>,
) -> impl IntoView {
    let router = Router::get();
    let is_current = library::current(&BrowserStore).as_ref() == Some(&id);
    let summary = match saved {
        Ok(SavedGame { game, saved_at }) => {
            let left = (!game.board().digits().filled()).len();
            let when = if is_current { "Playing now".to_owned() } else { date_text(saved_at) };
            let id = id.clone();
            view! {
                <button type="button" on:click=move |_| router.exit(Exit::Resume(id.clone()))>
                    {thumbnail(game.board())}
                    <b>{game.title()}</b>
                    <span>{format!("{} played, {left} to go", clock_text(game.tally().millis))}</span>
                    <span>{when}</span>
                </button>
            }
            .into_any()
        }
        Err(cause) => {
            view! { <p>{format!("This game cannot be opened: {cause}. It is kept, and is part of every backup.")}</p> }
                .into_any()
        }
    };
    let delete = move || doomed.set(Some(id.clone()));
    view! {
        <li>
            {summary}
            {(!is_current).then(|| view! { <IconButton icon=BIN label="Delete" class="bare" on_click=delete /> })}
        </li>
    }
}

/// The shape of a game, without its digits: a paused board stays hidden.
fn thumbnail(board: &Board) -> impl IntoView + use<> {
    let place = |line: usize| line * 6 + line / 3 * 2;
    let square = |cell: Cell| format!("M{} {}h5v5h-5z", place(cell.column()), place(cell.row()));
    let squares = |cells: CellSet| cells.iter().map(square).collect::<String>();
    let (givens, filled) = (board.givens().filled(), board.digits().filled());
    view! {
        <svg viewBox="0 0 57 57" aria-hidden="true">
            <path class="blank" d=squares(!filled) />
            <path class="given" d=squares(givens) />
            <path class="entered" d=squares(filled - givens) />
        </svg>
    }
}
