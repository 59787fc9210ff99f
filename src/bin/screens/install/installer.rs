use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/glue/install.js")]
extern "C" {
    #[wasm_bindgen(js_name = wayToInstall)]
    fn way_to_install() -> String;
    #[wasm_bindgen(js_name = promptToInstall)]
    async fn prompt_to_install();
}

/// How this browser installs the app.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Installed,
    /// It has a question of its own, which a button can open.
    Prompt,
    /// By hand, from the share sheet.
    Ios,
    /// From its own menu, if at all.
    Menu,
}

#[derive(Clone, Copy)]
pub struct Installer(Trigger);

impl Installer {
    pub fn watch() -> Self {
        let news = Trigger::new();
        for name in ["beforeinstallprompt", "appinstalled"] {
            let event = ev::Custom::<web_sys::Event>::new(name);
            let listener = window_event_listener(event, move |_| news.notify());
            on_cleanup(move || listener.remove());
        }
        Self(news)
    }

    pub fn way(self) -> Way {
        self.0.track();
        match way_to_install().as_str() {
            "installed" => Way::Installed,
            "prompt" => Way::Prompt,
            "ios" => Way::Ios,
            _ => Way::Menu,
        }
    }

    pub fn prompt(self) {
        spawn_local(async move {
            prompt_to_install().await;
            self.0.notify();
        });
    }
}
