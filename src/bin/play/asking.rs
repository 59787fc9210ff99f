//! Putting the model's questions to a worker.

use ninefold_app::{
    fault::Fault,
    platform::{engine::Engine, query::Query, system::random_seed},
};
use ninefold_worker::jobs::{
    hints::{Advise, Rate},
    play::{Check, Generate, NearestSolution},
};

use crate::model::{Answer, Event, Question};

/// A worker, and the one question that it is on.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    engine: Engine,
    query: Query<Question, ()>,
}

impl Lane {
    pub fn pursue(self, question: Option<Question>, send: impl FnOnce(Event) + 'static) {
        let Some(question) = question else { return self.query.forget() };
        self.query.ask(question.clone(), async move {
            let answer = answer(self.engine, question.clone()).await;
            // The model may need the same answer again, as for two presses in a row.
            self.query.forget();
            send(Event::Answered(Box::new(question), Box::new(answer)));
        });
    }
}

async fn answer(engine: Engine, question: Question) -> Result<Answer, Fault> {
    let (variety, level, seed) = match question {
        Question::Deal(variety, level) | Question::Prepare(variety, level) => {
            (variety, level, random_seed())
        }
        Question::Daily(daily) => (daily.variety(), daily.level(), daily.seed()),
        Question::Check(link) => return engine.run(Check(link.givens)).await.map(Answer::Checked),
        Question::Rate(givens) => return engine.run(Rate(givens)).await.map(Answer::Rated),
        Question::Advise(board) => return engine.run(Advise { board }).await.map(Answer::Advised),
        Question::Solution(board, first) => {
            return engine.run(NearestSolution { board, first }).await.map(Answer::Solution);
        }
    };
    engine.run(Generate { variety, level, seed }).await.map(Answer::Dealt)
}
