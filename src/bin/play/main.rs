//! The first screen: the game.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    components::{BoardView, Highlights, Icon, IconButton, Keypad},
    platform::{engine::Engine, random_seed},
    screen::Screen,
    selection::Selection,
};
use ninefold_engine::{
    Level,
    game::{Command, Game, Rules},
    grid::Grid,
};
use ninefold_worker::jobs::play::{Generate, Solve};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/glue/screens.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadScreens, catch)]
    async fn load_screens() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = openScreen)]
    fn open_screen(screen: &[u8], file: Option<web_sys::File>, on_exit: &JsValue);
    #[wasm_bindgen(js_name = closeScreen)]
    fn close_screen();
}

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        let engine = Engine::default();
        let game = RwSignal::new(Game::new(&Grid::EMPTY, None, ninefold_engine::game::Source::Own));
        let selection = RwSignal::new(Selection::NONE);
        let away = RwSignal::new(false);
        let board = Memo::new(move |_| game.read().board().clone());
        let highlights = Memo::new(move |_| Highlights {
            clashes: board.read().digits().clashes(),
            ..Highlights::default()
        });
        let apply = move |command| game.update(|game| _ = game.apply(&command, Rules::default()));
        let deal = move || {
            spawn_local(async move {
                if let Ok(Ok(grid)) =
                    engine.run(Generate { level: Level::Easy, seed: random_seed() }).await
                {
                    game.set(Game::new(
                        &grid,
                        Some(Level::Easy),
                        ninefold_engine::game::Source::Dealt,
                    ));
                }
            })
        };
        let solve = move || {
            spawn_local(async move {
                let givens = board.read_untracked().givens();
                if let Some(&solution) =
                    engine.run(Solve(givens)).await.iter().find_map(|verdict| verdict.solution())
                {
                    apply(Command::Solve(solution));
                }
            })
        };
        let open = move |screen: Screen| {
            spawn_local(async move {
                if let (Ok(()), Ok(bytes)) = (load_screens().await, postcard::to_allocvec(&screen))
                {
                    away.set(true);
                    let back = Closure::once_into_js(move || {
                        spawn_local(async move {
                            close_screen();
                            away.set(false);
                        })
                    });
                    open_screen(&bytes, None, &back);
                }
            })
        };
        deal();
        view! {
            <main class="reading" hidden=away>
                <div class="row">
                    <IconButton icon=Icon::NEW label="New game" on_click=deal />
                    <IconButton icon=Icon::SOLVE label="Solve" on_click=solve />
                    <IconButton icon=Icon::PENCIL label="Enter a puzzle" on_click=move || open(Screen::Enter(None)) />
                    <IconButton icon=Icon::CAMERA label="Scan" on_click=move || open(Screen::Scan) />
                </div>
                <BoardView label="Sudoku" board selection highlights multiple=true />
                <Keypad
                    on_digit=move |digit| apply(Command::Enter(selection.get().cells, digit))
                    on_erase=move || apply(Command::Erase(selection.get().cells))
                />
            </main>
        }
    });
}
