pub mod convert;
pub mod generate;
pub mod solve;
