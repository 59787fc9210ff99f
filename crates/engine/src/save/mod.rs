//! Keeping games, records and settings in a key-value [`Store`]. docs/storage.md has the formats.

pub mod backup;
pub mod dailies;
mod format;
mod json;
mod ledger;
pub mod library;
mod merge;
mod record;
mod session;
mod statistics;
mod store;
mod trend;

pub use format::{SaveError, SavedGame};
pub use ledger::Ledger;
pub use merge::migrate;
pub use record::{Record, Win};
pub use session::{Credit, Session};
pub use statistics::LevelStatistics;
pub use store::{Shelf, Store, StoreError};
pub use trend::{Dot, Trend};
