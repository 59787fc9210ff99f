use leptos::prelude::*;
use ninefold_app::components::text_button;

use super::installer::{Installer, Way};

pub const INSTALLED: &str = "Ninefold is installed on this device.";

/// How to install the app in this browser, for a player who goes looking.
pub fn install_card() -> AnyView {
    let installer = Installer::watch();
    let way = Memo::new(move |_| installer.way());
    let words = move || match way.get() {
        Way::Installed => INSTALLED,
        Way::Prompt => {
            "Give Ninefold its own icon and window. It works offline, and your games come along."
        }
        Way::Ios => {
            "On the Home Screen, Ninefold fills the screen and Safari does not delete its games."
        }
        Way::Menu => {
            "If this browser can install apps, its menu has Install, Add to Home Screen or Add to Dock."
        }
    };
    let means = move || match way.get() {
        Way::Prompt => {
            let install = text_button("button", "Install Ninefold", move || installer.prompt());
            Some(view! { <div class="row">{install}</div> }.into_any())
        }
        Way::Ios => Some(ios_steps()),
        Way::Installed | Way::Menu => None,
    };
    view! {
        <section class="card stack">
            <h2>"Install"</h2>
            <p class="soft" aria-live="polite">{words}</p>
            {means}
        </section>
    }
    .into_any()
}

pub fn ios_steps() -> AnyView {
    view! {
        <ol class="install-steps">
            <li>"Export a backup. The Home Screen app has storage of its own, so it starts without your games and streak."</li>
            <li>"Tap the browser's Share button, and then Add to Home Screen."</li>
            <li>"Open Ninefold from the Home Screen, and import the backup in Settings."</li>
        </ol>
    }
    .into_any()
}
