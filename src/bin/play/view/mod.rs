//! The play screen's components.

mod bars;
mod board;
mod controls;
mod dialogs;
mod hint;
mod menu;
mod new_game;

use leptos::{ev::MouseEvent, prelude::*};
use ninefold_app::components::{Icon, IconButton, focus_cell};

use crate::{notices::Notice, state::Play};

pub fn screen(play: Play) -> impl IntoView {
    let notices =
        move || play.notices.get().into_iter().map(|shown| notice(play, shown)).collect_view();
    view! {
        <main class="play" hidden=move || play.away.get() on:click=move |event| catch_focus(play, &event)>
            {bars::header(play)}
            {bars::top_bar(play)}
            {bars::status(play)}
            {board::board(play)}
            <div class="messages">
                <div class="notices" role="status">{notices}</div>
                <div aria-live="polite">{move || hint::panel(play)}</div>
            </div>
            {controls::modes(play)}
            {controls::keypad(play)}
            {move || play.modal.get().map(|modal| dialogs::dialog(play, modal))}
        </main>
    }
}

/// A button that goes away when pressed from the keyboard hands the focus to the board.
fn catch_focus(play: Play, click: &MouseEvent) {
    if click.detail() != 0 {
        return;
    }
    let button: web_sys::Element = event_target(click);
    request_animation_frame(move || {
        let focused = document().active_element().filter(|_| !button.is_connected());
        if let Some(body) = focused.filter(|element| element.tag_name() == "BODY") {
            focus_cell(&body, play.selection.get_untracked().cursor);
        }
    });
}

fn notice(play: Play, notice: Notice) -> impl IntoView {
    let (text, class) =
        (notice.text(), if notice.is_warning() { "notice warning" } else { "notice" });
    let action = notice.action().map(|label| {
        let notice = notice.clone();
        text_button("button small", label, move || play.act_on(&notice))
    });
    view! {
        <div class=class>
            <p>{text}</p>
            {action}
            <IconButton icon=Icon::CLOSE label="Dismiss" class="bare" on_click=move || play.dismiss(&notice) />
        </div>
    }
}

fn text_button(
    class: &'static str,
    label: &'static str,
    on_click: impl Into<Callback<()>>,
) -> AnyView {
    fn build(class: &'static str, label: &'static str, on_click: Callback<()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| on_click.run(())>{label}</button> }.into_any()
    }
    build(class, label, on_click.into())
}

/// A button as data, so that a row of them is a table and not a copy of the markup for each.
type Action = (Icon, &'static str, fn(Play));

fn action_button(
    play: Play,
    class: &'static str,
    (icon, label, run): Action,
    disabled: Signal<bool>,
) -> AnyView {
    view! { <IconButton icon label class disabled on_click=move || run(play) /> }.into_any()
}
