//! The job behind a lesson.

use ninefold_engine::lesson::{self, kinds::Exercise};
use serde::{Deserialize, Serialize};

use crate::Job;

/// Sets up the named lesson's worked example, and its practice position.
#[derive(Serialize, Deserialize)]
pub struct SetExercises(pub String);

impl Job for SetExercises {
    const NAME: &'static str = "set exercises";
    type Output = Option<[Exercise; 2]>;

    fn run(self) -> Self::Output {
        let classic = lesson::Exercise::of_lesson(&self.0).map(|both| both.map(Exercise::from));
        classic.or_else(|| Exercise::of_lesson(&self.0))
    }
}
