//! Starting, resuming and switching games.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    platform::{random_seed, store::BrowserStore},
    screen::Screen,
    selection::Selection,
};
use ninefold_engine::{
    Level,
    game::{Board, Day, Game, Source, Stopwatch, Tally, starter},
    grid::Grid,
    save::{SaveError, Session, Shelf, Store, library},
    solver::Verdict,
};
use ninefold_worker::jobs::{
    hints::Rate,
    play::{Generate, Solve},
};

use crate::{
    hints::Hints,
    notices::Notice,
    state::{Modal, Pen, Play, State},
};

/// The game in progress or, failing that, an easy one that needs no worker.
pub fn first_session() -> (Session, Option<SaveError>) {
    let saved = library::current(&BrowserStore).and_then(|id| Session::open(&id, &BrowserStore));
    let error = match saved {
        Some(Ok(session)) => return (session, None),
        Some(Err(error)) => Some(error),
        None => None,
    };
    (starter_session(), error)
}

fn starter_session() -> Session {
    new_session(Game::new(&starter(random_seed()), Some(Level::Easy), Source::Dealt))
}

fn new_session(game: Game) -> Session {
    Session::start(game, &BrowserStore, random_seed())
}

/// Today's date where the player is.
fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day(((now.get_time() / 60_000.0 - now.get_timezone_offset()) / 1440.0) as u32)
}

impl State {
    pub fn deal(self: Play, level: Level) {
        let prepared = self.stash.write_value().prepared[level as usize].take();
        match prepared {
            Some(givens) => self.start(Game::new(&givens, Some(level), Source::Dealt)),
            None => self.generate(Generate { level, seed: random_seed() }, Source::Dealt),
        }
    }

    pub fn deal_daily(self: Play) {
        let day = today();
        self.generate(Generate { level: day.level(), seed: day.seed() }, Source::Daily(day));
    }

    fn generate(self: Play, job: Generate, source: Source) {
        let level = job.level;
        self.show(Modal::Dealing);
        spawn_local(async move {
            let Some(outcome) = self.answered(self.engine.run(job).await) else { return };
            self.close_modal();
            match outcome {
                Ok(givens) => self.start(Game::new(&givens, Some(level), source)),
                Err(_) => {
                    self.notify(Notice::Say(
                        "No puzzle of that level turned up. Please try again.",
                    ));
                }
            }
        });
    }

    pub fn cancel_dealing(&self) {
        self.engine.cancel();
        self.close_modal();
    }

    /// Opens the `p=` form of a link. The board shows at once, and is checked afterwards.
    pub fn open_puzzle(self: Play, text: &str) {
        match text.parse::<Grid>() {
            Ok(givens) if givens.clashes().is_empty() => {
                self.start(Game::new(&givens, None, Source::Own));
            }
            _ => self.open(Screen::Enter(Some(text.to_owned())), None),
        }
    }

    pub fn take_over(self: Play, board: Board, tally: Tally) {
        self.start(Game::take_over(board, tally));
    }

    /// Switches to a game. A fresh one yields to an unfinished game of the same puzzle.
    fn start(self: Play, game: Game) {
        let unfinished = library::unfinished(&BrowserStore, &game.board().givens());
        match unfinished.filter(|_| !game.is_begun()) {
            Some(id) => self.resume(&id),
            None => self.switch_to(new_session(game)),
        }
    }

    pub fn resume(self: Play, id: &str) {
        self.close_modal();
        if self.session.read().id() == id {
            return self.set_paused(false);
        }
        match Session::open(id, &BrowserStore) {
            Some(Ok(session)) => self.switch_to(session),
            Some(Err(error)) => self.notify(Notice::Unreadable(error)),
            None => self.notify(Notice::Say("That game is no longer here.")),
        }
    }

    fn switch_to(self: Play, session: Session) {
        self.sync();
        let previous = self.replace_session(session);
        let id = previous.id().to_owned();
        let kept = previous.leave(&BrowserStore).then_some(id);
        if let Some(id) = &kept {
            self.notify(Notice::Kept(id.clone()));
        }
        self.examine(kept);
    }

    fn replace_session(&self, session: Session) -> Session {
        let previous = std::mem::replace(&mut *self.session.write(), session);
        self.stash.write_value().stopwatch = Stopwatch::default();
        self.selection.set(Selection::NONE);
        self.pen.set(Pen::PLAIN);
        self.hints.set(Hints::default());
        self.assessment.set(None);
        self.notices.write().retain(|notice| !notice.is_about_the_game());
        self.close_modal();
        self.set_paused(false);
        previous
    }

    /// Finds out what the puzzle is, and then gets the next ones ready.
    pub fn examine(self: Play, previous: Option<String>) {
        let givens = self.givens();
        spawn_local(async move {
            if self.game(|game| game.level.is_none()) {
                let verdict = self.engine.run(Solve(givens)).await;
                match verdict.ok().filter(|_| self.givens() == givens) {
                    Some(Verdict::Multiple(_)) => self.notify(Notice::SeveralSolutions),
                    Some(Verdict::Unsolvable) => return self.withdraw(previous.as_deref()),
                    _ => {}
                }
            }
            let assessment = self.background.run(Rate(givens)).await;
            if let Some(assessment) = assessment.ok().flatten().filter(|_| self.givens() == givens)
            {
                if self.game(|game| game.level.is_none()) {
                    self.change(&mut |game| game.level = Some(assessment.level));
                }
                self.assessment.set(Some(assessment));
            }
            self.prepare_puzzles().await;
        });
    }

    /// A link held a puzzle with no solution: takes it off the board, and shows what is wrong with it.
    fn withdraw(self: Play, previous: Option<&str>) {
        let text = self.givens().to_line('0');
        let previous = previous.and_then(|id| Session::open(id, &BrowserStore)?.ok());
        let withdrawn = self.replace_session(previous.unwrap_or_else(starter_session));
        BrowserStore.remove(&Shelf::Games.key(withdrawn.id()));
        self.examine(None);
        self.open(Screen::Enter(Some(text)), None);
    }

    async fn prepare_puzzles(&self) {
        for level in Level::ALL {
            if self.stash.read_value().prepared[level as usize].is_none() {
                let Ok(outcome) =
                    self.background.run(Generate { level, seed: random_seed() }).await
                else {
                    return;
                };
                self.stash.write_value().prepared[level as usize] = outcome.ok();
            }
        }
    }
}
