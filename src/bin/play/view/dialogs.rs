use leptos::prelude::*;
use ninefold_app::{
    components::{Dialog, Icon, difficulty, solve_choices, tally_figures, text_button},
    route::Route,
};
use ninefold_engine::{Level, save::Credit};

use super::buttons::{Action, action_button, event_button};
use crate::{
    app::Handle,
    model::{Event, Modal},
};

const MENU: [Action; 8] = [
    (Icon::CALENDAR, "Daily", |app| app.go(Route::Daily)),
    (Icon::GRID, "Your games", |app| app.go(Route::Games)),
    (Icon::CHART, "Statistics", |app| app.go(Route::Statistics)),
    (Icon::BOOK, "Lessons", |app| app.go(Route::Lessons)),
    (Icon::SHARE, "Share", |app| app.go(Route::Share)),
    (Icon::PRINT, "Print", |app| app.go(Route::Print)),
    (Icon::SLIDERS, "Settings", |app| app.go(Route::Settings)),
    (Icon::HELP, "Help and shortcuts", |app| app.go(Route::Help)),
];

pub fn dialog(app: Handle, modal: Modal) -> impl IntoView {
    let close = move || app.send(Event::Close);
    let (title, class) = match modal {
        Modal::NewGame => ("New game", ""),
        Modal::Dealing => ("Making a puzzle…", ""),
        Modal::Checking => ("Checking the puzzle…", ""),
        Modal::Solve => ("Show the solution?", ""),
        Modal::Menu => ("Menu", ""),
        Modal::Puzzle => ("This puzzle", ""),
        Modal::Won(_) => ("Congratulations!", "won"),
    };
    let content = move || match modal {
        Modal::NewGame => new_game(app),
        Modal::Dealing | Modal::Checking => event_button(app, "button", "Cancel", || Event::Close),
        Modal::Solve => {
            solve_choices(move || app.send(Event::Walk), move || app.send(Event::Solve), close)
        }
        Modal::Menu => {
            let entries = MENU.into_iter().map(|action| action_button(app, "entry", action));
            view! { <div class="menu">{entries.collect_view()}</div> }.into_any()
        }
        Modal::Puzzle => about_puzzle(app),
        Modal::Won(credit) => won(app, &credit),
    };
    view! { <Dialog title class on_close=close>{content()}</Dialog> }
}

const fn needs(level: Level) -> &'static str {
    match level {
        Level::Easy => "One place for a digit",
        Level::Medium => "One digit for a cell",
        Level::Hard => "Pairs, triples, X-wings",
        Level::Expert => "Wings and rectangles",
        Level::Master => "Chains",
        Level::Extreme => "Forcing chains",
    }
}

fn new_game(app: Handle) -> AnyView {
    let choice = move |level: Option<Level>| {
        let (title, remark) = match level {
            Some(level) => (level.title(), needs(level)),
            None => ("Daily puzzle", "The same for everyone today"),
        };
        let deal = move |_| app.send(level.map_or(Event::DealDaily(None), Event::Deal));
        view! {
            <button type="button" aria-label=title aria-description=remark on:click=deal>
                <b>{title}</b>
                <span>{remark}</span>
            </button>
        }
    };
    let is_at_stake = app.read(|play| play.is_playing() && play.game().is_begun());
    view! {
        <div class="levels">{Level::ALL.into_iter().map(Some).chain([None]).map(choice).collect_view()}</div>
        {is_at_stake.then(|| remark("The game you are playing stays under Your games.".into()))}
    }
    .into_any()
}

fn won(app: Handle, credit: &Credit) -> AnyView {
    let (played, name) = app.read(|play| (play.game().tally(), play.game().title()));
    let (tally, caveat) = match credit {
        Credit::Recorded(record) if record.tally != played => (
            record.tally,
            Some("These count all the time and all the help that this puzzle has had."),
        ),
        Credit::Recorded(record) => (
            played,
            record.head_start.then_some("This puzzle was begun elsewhere, so it sets no time."),
        ),
        Credit::WonBefore => {
            (played, Some("You have won this puzzle before. Only the first win makes a record."))
        }
        _ => (played, Some("You had seen this puzzle's solution, so it earns no record.")),
    };
    view! {
        {remark(name)}
        {tally_figures(tally)}
        {caveat.map(|caveat| remark(caveat.into()))}
        <div class="stack">
            {event_button(app, "button primary", "Play another", || Event::Show(Modal::NewGame))}
            {text_button("button", "Statistics", move || app.go(Route::Statistics))}
        </div>
    }
    .into_any()
}

fn about_puzzle(app: Handle) -> AnyView {
    let is_rated = app.memo(|play| play.assessment().is_some());
    let details = move || {
        is_rated.track();
        match untrack(|| app.read(|play| Some((play.givens(), play.assessment()?.clone())))) {
            Some((givens, assessment)) => {
                difficulty(&givens, assessment, move |route| app.go(route))
            }
            None => remark("A rating appears here for every puzzle with just one solution.".into()),
        }
    };
    details.into_any()
}

fn remark(text: String) -> AnyView {
    view! { <p class="soft">{text}</p> }.into_any()
}
