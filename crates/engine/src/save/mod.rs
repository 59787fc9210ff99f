//! Keeping games, records and settings in a key-value [`Store`]. docs/storage.md has the formats.

pub mod backup;
mod format;
pub mod library;
mod record;
mod session;
mod statistics;
mod store;

pub use format::{SaveError, SavedGame};
pub use record::Record;
pub use session::Session;
pub use statistics::LevelStatistics;
pub use store::{Shelf, Store, StoreError};
