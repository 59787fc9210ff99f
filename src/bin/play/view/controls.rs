//! What stands below the board: the modes and the keypad.

use leptos::prelude::*;
use ninefold_app::{
    components::{Icon, Keypad, icon, keep_focus},
    settings::Switch,
};

use super::action_button;
use crate::{
    input::{Mode, Shortcut},
    state::Play,
};

const FRAME_WITH_DIGIT: Icon = Icon("M4 4h16v16H4zM10.2 9.8L12.5 8v8");
const FRAME_WITH_CORNERS: Icon = Icon("M4 4h16v16H4zM8 7.5v2M16 7.5v2M8 14.5v2");
const FRAME_WITH_CENTRE: Icon = Icon("M4 4h16v16H4zM9 11v2M12 11v2M15 11v2");
const DROP: Icon = Icon("M12 3.5c3.5 4.3 6 7.3 6 10.7a6 6 0 0 1-12 0c0-3.4 2.5-6.4 6-10.7z");
const DOTS: Icon = Icon("M6 5v2M12 5v2M18 5v2M6 11v2M12 11v2M18 11v2M6 17v2M12 17v2M18 17v2");

pub fn modes(play: Play) -> impl IntoView {
    let mode = move |mode: Mode| {
        let (picture, label) = match mode {
            Mode::Digit => (FRAME_WITH_DIGIT, "Digit"),
            Mode::Corner => (FRAME_WITH_CORNERS, "Corner"),
            Mode::Centre => (FRAME_WITH_CENTRE, "Centre"),
            Mode::Colour => (DROP, "Colour"),
        };
        let is_note = matches!(mode, Mode::Corner | Mode::Centre);
        view! {
            <button
                type="button"
                class="tool"
                aria-label=is_note.then(|| [label, " notes"].concat())
                aria-pressed=move || if play.pen.get().mode == mode { "true" } else { "false" }
                on:click=move |_| play.pen.write().mode = mode
            >
                {icon(picture)}
                <span>{label}</span>
            </button>
        }
    };
    let fill = |play: Play| play.perform(Shortcut::FillCandidates);
    view! {
        <div class="modes" on:mousedown=keep_focus>
            <div role="group" aria-label="What the keypad writes">{Mode::ALL.into_iter().map(mode).collect_view()}</div>
            {action_button(play, "tool", (DOTS, "Fill notes", fill), false.into())}
        </div>
    }
}

pub fn keypad(play: Play) -> impl IntoView {
    let counted = move || {
        (play.is_on(Switch::RemainingCounts) && !play.paused.get())
            .then(|| play.board.read().digits())
    };
    view! {
        <Keypad
            on_digit=move |digit| play.press_key(digit)
            on_erase=move || play.perform(Shortcut::Erase)
            counted=Signal::derive(counted)
            held=Signal::derive(move || play.pen.get().held)
            colours=Signal::derive(move || play.pen.get().mode == Mode::Colour)
        />
    }
}
