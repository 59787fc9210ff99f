//! Thin adapters to the browser.

pub mod dates;
pub mod engine;
pub mod query;
pub mod release;
pub mod store;
pub mod system;
pub mod worker;
