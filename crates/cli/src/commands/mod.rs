pub mod convert;
pub mod explain;
pub mod generate;
pub mod rate;
pub mod solve;
