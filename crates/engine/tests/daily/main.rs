#[path = "../common/memory.rs"]
mod memory;
mod names;
mod pins;
mod stored;
mod streaks;
