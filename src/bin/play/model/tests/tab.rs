//! A browser tab without the browser: a model, a clock, and a worker that answers when told to.

use ninefold_app::{
    outcome::{Opening, Start},
    selection::Selection,
};
use ninefold_engine::{
    game::{self, Board, Day, starter},
    grid::{Cell, Grid},
    hint, logic,
    puzzle::Puzzle,
};

use super::memory::Memory;
use crate::model::{Answer, Effect, Event, Play, Question, Shortcut, World, update};

pub const TODAY: Day = Day(20_814);
const MORNING: u64 = TODAY.0 as u64 * 86_400_000;

pub struct Tab<'a> {
    pub play: Play,
    pub store: &'a Memory,
    pub clock: u64,
    seed: u64,
}

pub fn puzzle(seed: u64) -> Puzzle {
    Puzzle::check(&starter(seed)).unwrap()
}

/// What the worker would say, except that dealing takes no search.
pub fn answer(question: &Question, seed: u64) -> Answer {
    match question {
        Question::Deal(_) | Question::Prepare(_) => Answer::Dealt(Some(puzzle(seed))),
        Question::Daily(day) => Answer::Dealt(Some(puzzle(day.seed()))),
        Question::Check(givens) => Answer::Checked(Puzzle::check(givens)),
        Question::Rate(givens) => {
            Answer::Rated(Puzzle::check(givens).map(|_| logic::assess(givens)))
        }
        Question::Advise(board) => Answer::Advised(hint::advise(board)),
        Question::Solution(board, first) => Answer::Solution(game::nearest_solution(board, *first)),
    }
}

impl<'a> Tab<'a> {
    /// `seed` tells tabs apart.
    pub fn open(store: &'a Memory, seed: u64) -> Self {
        let seed = seed << 32;
        let world = World { store, now: MORNING, clock: 0, utc_offset: 0, seed };
        let mut tab = Self { play: Play::new(&world, None), store, clock: 0, seed };
        tab.send(Event::Tick);
        tab
    }

    /// A tab with the puzzle of this seed on its board.
    pub fn with_puzzle(store: &'a Memory, seed: u64) -> Self {
        let mut tab = Self::open(store, seed);
        tab.start(seed, Start::AsLeft);
        tab
    }

    fn world(&mut self) -> World<'a, Memory> {
        self.seed += 1;
        World {
            store: self.store,
            now: MORNING + self.clock,
            clock: self.clock,
            utc_offset: 0,
            seed: self.seed,
        }
    }

    pub fn reload(&mut self) {
        self.send(Event::Hidden(true));
        let own = self.play.game_id().to_owned();
        self.play = Play::new(&self.world(), Some(own));
        self.send(Event::Tick);
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let world = self.world();
        update(&mut self.play, event, &world)
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.clock += 1000;
            self.send(Event::Tick);
        }
    }

    pub fn reply(&mut self, question: Question) -> Vec<Effect> {
        let answer = answer(&question, self.seed);
        self.send(Event::Answered(Box::new(question), Box::new(Ok(answer))))
    }

    /// Lets the worker answer until the player is waiting for nothing.
    pub fn settle(&mut self) {
        while let Some(question) = self.play.question() {
            self.reply(question);
        }
    }

    pub fn start(&mut self, seed: u64, start: Start) {
        self.send(Event::Open(Box::new(Opening { puzzle: puzzle(seed), start, with_hint: false })));
    }

    pub fn board(&self) -> Board {
        self.play.game().board().clone()
    }

    pub fn digits(&self) -> Grid {
        self.board().digits()
    }

    pub fn blanks(&self) -> Vec<Cell> {
        (!self.digits().filled()).iter().collect()
    }

    pub fn select(&mut self, cell: Cell) {
        self.send(Event::Select(Selection::only(cell)));
    }

    /// Enters the right digit in the first few blank cells.
    pub fn fill(&mut self, count: usize) {
        let solution = *Puzzle::check(&self.play.givens()).unwrap().solution();
        for cell in self.blanks().into_iter().take(count) {
            self.select(cell);
            self.send(Event::Shortcut(Shortcut::Write(solution[cell].unwrap(), None)));
        }
    }
}
