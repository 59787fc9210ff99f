mod assists;
mod cases;
mod dailies;
mod kinds;
#[path = "../../../../../crates/engine/tests/common/memory.rs"]
mod memory;
mod random;
mod tab;
mod writing;
