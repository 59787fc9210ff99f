//! The job behind a lesson.

use ninefold_engine::lesson::Exercise;
use serde::{Deserialize, Serialize};

use crate::Job;

/// Sets up the named lesson's worked example, and its practice position.
#[derive(Serialize, Deserialize)]
pub struct SetExercises(pub String);

impl Job for SetExercises {
    const NAME: &'static str = "set exercises";
    type Output = Option<[Exercise; 2]>;

    fn run(self) -> Self::Output {
        Exercise::of_lesson(&self.0)
    }
}
