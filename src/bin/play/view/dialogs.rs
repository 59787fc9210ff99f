use leptos::prelude::*;
use ninefold_app::{
    components::{Dialog, figures},
    screen::Screen,
};
use ninefold_engine::game::{Game, clock_text};

use super::{menu, new_game, text_button};
use crate::{
    notices::Notice,
    state::{Modal, Play},
};

pub fn dialog(play: Play, modal: Modal) -> impl IntoView {
    let (title, class, content): (_, _, fn(Play) -> AnyView) = match modal {
        Modal::NewGame => ("New game", "", |play| new_game::choices(play).into_any()),
        Modal::Dealing => ("Making a puzzle…", "", dealing),
        Modal::Solve => ("Show the solution?", "", confirm_solve),
        Modal::Menu => ("Menu", "", |play| menu::menu(play).into_any()),
        Modal::Puzzle => ("This puzzle", "", about_puzzle),
        Modal::Won => ("Congratulations!", "won", won),
    };
    let on_close =
        move || if modal == Modal::Dealing { play.cancel_dealing() } else { play.close_modal() };
    view! { <Dialog title class on_close>{content(play)}</Dialog> }
}

fn dealing(play: Play) -> AnyView {
    text_button("button", "Cancel", move || play.cancel_dealing())
}

fn confirm_solve(play: Play) -> AnyView {
    view! {
        <p>"Undo takes the solution off again, but the game will earn no record."</p>
        <div class="stack">
            {text_button("button primary", "Solve", move || play.solve())}
            {text_button("button", "Walk through it step by step", move || play.walk_through())}
            {text_button("button", "Cancel", move || play.close_modal())}
        </div>
    }
    .into_any()
}

fn won(play: Play) -> AnyView {
    let (tally, name) = (play.game(Game::tally), play.game(Game::title));
    view! {
        <p class="soft">{name}</p>
        {figures(vec![
            ("Time", clock_text(tally.millis)),
            ("Hints", tally.hints.to_string()),
            ("Mistakes", tally.mistakes.to_string()),
        ])}
        {(!play.game(Game::earns_record)).then(|| view! { <p class="soft">{Notice::Solved.text()}</p> })}
        <div class="stack">
            {text_button("button primary", "Play another", move || play.show(Modal::NewGame))}
            {text_button("button", "Statistics", move || play.open(Screen::Statistics, None))}
        </div>
    }
    .into_any()
}

fn about_puzzle(play: Play) -> AnyView {
    let details = move || {
        let Some(assessment) = play.assessment.get() else {
            return view! { <p>"A rating appears here for every puzzle that has just one solution."</p> }.into_any();
        };
        let techniques = assessment.techniques.into_iter().map(|technique| {
            let label = technique.label();
            let study = move |_| play.open(Screen::Lessons(Some(technique.lesson.clone())), None);
            view! { <button type="button" class="button small" on:click=study>{label}</button> }
        });
        view! {
            {figures(vec![
                ("Level", assessment.level.title().to_owned()),
                ("Rating", assessment.rating.to_string()),
                ("Givens", play.givens().filled().len().to_string()),
            ])}
            <p>"The rating is that of the hardest step. Each technique needed has a lesson:"</p>
            <div class="row">{techniques.collect_view()}</div>
        }
        .into_any()
    };
    details.into_any()
}
