//! Solving as a person would: steps that can be explained, and ratings made from them.
//!
//! ```
//! use ninefold_engine::{Level, generator, logic::{Position, Uniqueness}};
//!
//! let mut position = Position::new(&generator::generate(Level::Hard, 7)?, Uniqueness::Known);
//! while let Some(step) = position.next_step() {
//!     println!("{}: {}", step.technique(), step.explain(&position).conclusion);
//!     position.apply(&step);
//! }
//! assert!(position.grid().is_solved());
//! # Ok::<(), generator::GaveUp>(())
//! ```

mod explain;
mod find;
mod geometry;
mod marks;
mod position;
mod puzzle;
mod rating;
mod step;
mod technique;

pub use position::{Position, Uniqueness};
pub use puzzle::{Assessment, Use, assess, rate, walkthrough};
pub(crate) use rating::is_of_level;
pub use rating::{Grade, Rating};
pub use step::Step;
pub use technique::Technique;
