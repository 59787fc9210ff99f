//! Puzzles of every kind: their rules, solver, shapes, text and diagnosis.

#[path = "../common/mod.rs"]
mod common;
mod oracle;
mod rules;
mod samples;
mod shapes;
mod solving;
