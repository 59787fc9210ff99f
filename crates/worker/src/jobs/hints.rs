//! Jobs that reason as a person would. No technique is written yet, so they find nothing.

use ninefold_engine::{game::Board, grid::Grid, hint::Advice, logic::Assessment};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Advise {
    pub board: Board,
}

impl Job for Advise {
    const NAME: &'static str = "advise";
    type Output = Advice;

    fn run(self) -> Advice {
        Advice::Complete
    }
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Grid);

impl Job for Rate {
    const NAME: &'static str = "rate";
    type Output = Option<Assessment>;

    fn run(self) -> Self::Output {
        None
    }
}
