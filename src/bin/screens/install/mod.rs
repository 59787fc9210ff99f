//! Putting the app on the Home Screen or in the launcher.

mod card;
mod installer;
mod offer;
mod offers;

pub use card::install_card;
pub use offer::install_offer;
