use serde::{Deserialize, Serialize};

use super::{Rating, Tactic};
use crate::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub level: Level,
    pub rating: Rating,
    /// What the walkthrough uses, easiest first.
    pub techniques: Vec<Use>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub lesson: String,
    pub count: u32,
}

impl Use {
    /// The count comes first, because some names end in a number.
    pub fn label(&self) -> String {
        format!("{} × {}", self.count, self.name)
    }
}

impl Assessment {
    pub(super) fn new(rating: Rating, used: &[Tactic]) -> Self {
        let counts = Tactic::all().map(|tactic| Use {
            name: tactic.name().into(),
            lesson: tactic.lesson().into(),
            count: used.iter().filter(|&&other| other == tactic).count() as u32,
        });
        Self {
            level: rating.level(),
            rating,
            techniques: counts.filter(|it| it.count > 0).collect(),
        }
    }
}
