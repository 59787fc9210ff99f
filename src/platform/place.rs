use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Where the player was on a screen that another is about to cover.
pub struct Place {
    scroll: f64,
    focus: Option<HtmlElement>,
}

impl Place {
    pub fn current() -> Self {
        let focus = document().active_element().map(JsCast::unchecked_into);
        Self { scroll: window().scroll_y().unwrap_or_default(), focus }
    }

    /// Waits for the next frame, by when the screen is on show again.
    pub fn restore(self) {
        request_animation_frame(move || {
            let _ = self.focus.map(|element| element.focus());
            window().scroll_to_with_x_and_y(0.0, self.scroll);
        });
    }
}
