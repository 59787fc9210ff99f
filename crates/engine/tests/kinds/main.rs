//! Puzzles of every kind: their rules, solver, shapes, text and diagnosis.

#[path = "../common/mod.rs"]
mod common;
mod corpora;
mod dealing;
mod diagnosis;
mod games;
mod lessons;
#[path = "../common/memory.rs"]
mod memory;
mod oracle;
mod reading;
mod rules;
mod samples;
mod shapes;
mod solving;
mod steps;
