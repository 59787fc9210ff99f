//! Leaving for other screens, coming back, and opening links.

use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    platform::{place::Place, store::BrowserStore},
    screen::{BACK_EVENT, Exit, Screen},
    settings::{Settings, Switch},
};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Event, File, ScrollRestoration};

use crate::{
    glue,
    notices::Notice,
    state::{Play, State},
};

/// The state of the history entry that lets the browser's Back button close a screen.
const SCREEN_ENTRY: &str = "screen";

impl State {
    pub fn open(self: Play, screen: Screen, file: Option<File>) {
        self.close_modal();
        spawn_local(async move {
            let (Ok(()), Ok(screen)) = (glue::load_screens().await, postcard::to_allocvec(&screen))
            else {
                return self.notify(Notice::ScreenMissing);
            };
            self.stash.write_value().place = Some(Place::current());
            self.away.set(true);
            self.sync();
            if let (Ok(history), false) = (window().history(), is_at_screen_entry()) {
                // The screens share the entry, so the browser would give one the scroll of another.
                let _ = history.set_scroll_restoration(ScrollRestoration::Manual);
                let _ = history.push_state(&SCREEN_ENTRY.into(), "");
            }
            // Deferred, because the screen is still in the middle of handling the click that ends it.
            let on_exit = Closure::<dyn Fn(Uint8Array)>::new(move |exit: Uint8Array| {
                spawn_local(async move {
                    self.exit(postcard::from_bytes(&exit.to_vec()).unwrap_or(Exit::Back));
                });
            });
            glue::open_screen(&screen, file, &on_exit.into_js_value());
        });
    }

    fn exit(self: Play, exit: Exit) {
        if let (Ok(history), true) = (window().history(), is_at_screen_entry()) {
            self.stash.write_value().is_going_back = history.back().is_ok();
        }
        self.come_back();
        match exit {
            Exit::Back => {}
            Exit::Resume(id) => self.resume(&id),
            Exit::Play { board, tally, with_hint } => {
                self.take_over(*board, tally);
                if with_hint {
                    self.hint();
                }
            }
        }
    }

    /// The browser's Back button does what the screen's own does.
    pub fn history_moved(self: Play) {
        let was_ours = std::mem::take(&mut self.stash.write_value().is_going_back);
        if !self.away.get() || was_ours || is_at_screen_entry() {
            return;
        }
        if window().location().hash().is_ok_and(|link| !link.is_empty()) {
            return self.come_back();
        }
        let _ = Event::new(BACK_EVENT).and_then(|back| window().dispatch_event(&back));
        // Queued behind the screen's exit, if that was its answer. If not, the next press needs the
        // entry again, and Chromium would skip one that was pushed anew without a tap.
        spawn_local(async move {
            if let (Ok(history), true) = (window().history(), self.away.get_untracked()) {
                let _ = history.forward();
            }
        });
    }

    fn come_back(self: Play) {
        glue::close_screen();
        self.away.set(false);
        self.load_settings();
        self.sync();
        if let Some(place) = self.stash.write_value().place.take() {
            place.restore();
        }
    }

    pub fn load_settings(&self) {
        let settings = Settings::load(&BrowserStore);
        settings.theme.show();
        if !settings.is_on(Switch::DigitFirst) {
            self.pen.write().held = None;
        }
        self.settings.set(settings);
    }

    /// Opens what the address's fragment holds, then removes it, so that a reload resumes the game.
    pub fn follow_link(self: Play) {
        let location = window().location();
        let hash = location.hash().unwrap_or_default();
        let Some(fragment) = hash.strip_prefix('#') else { return };
        if let (Ok(history), Ok(path)) = (window().history(), location.pathname()) {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
        }
        match fragment.strip_prefix("p=") {
            Some(puzzle) => self.open_puzzle(puzzle),
            None => self.open(Screen::Link(fragment.to_owned()), None),
        }
    }

    /// Hands something pasted or dropped to the screen that can read it.
    pub fn receive(self: Play, data: &DataTransfer) {
        let text = data.get_data("text/plain").unwrap_or_default();
        // A spreadsheet offers its cells both as text and as a picture; the text is exact.
        match data.files().and_then(|files| files.get(0)) {
            Some(file) if !text.contains('\t') => {
                let is_image = file.type_().starts_with("image/");
                self.open(if is_image { Screen::Scan } else { Screen::Enter(None) }, Some(file));
            }
            _ if text.is_empty() => {}
            _ => self.open(Screen::Enter(Some(text)), None),
        }
    }
}

fn is_at_screen_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == SCREEN_ENTRY)
}
