//! Solving as a person would.

use serde::{Deserialize, Serialize};

use crate::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub level: Level,
    pub rating: u8,
    pub techniques: Vec<Use>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub lesson: String,
    pub count: u32,
}
