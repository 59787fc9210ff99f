mod assists;
mod cases;
#[path = "../../../../../crates/engine/tests/common/memory.rs"]
mod memory;
mod random;
mod tab;
mod writing;
