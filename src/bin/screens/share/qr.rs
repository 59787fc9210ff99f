use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank margin that readers need, in modules.
const QUIET_ZONE: i32 = 4;

/// The link as a QR code. Any puzzle fits, and any game but a large one full of notes.
pub fn code(link: &str) -> AnyView {
    // A screen is not scuffed like paper, so larger modules help more than error correction does.
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return view! { <p class="soft">"This link is too long for a QR code."</p> }.into_any();
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(modules, "M{x} {y}h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let frame = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=frame>
            <path d=modules />
        </svg>
    }
    .into_any()
}
