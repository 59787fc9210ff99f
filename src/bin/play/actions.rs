//! What the top bar, the keypad and the keyboard do.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::{
    platform::engine::EngineError, screen::Screen, selection::Selection, settings::Switch,
};
use ninefold_engine::{
    game::{Board, Command, Game, Origin, Source},
    grid::{Cell, CellSet, Digit, Grid},
};
use ninefold_worker::jobs::play::NearestSolution;

use crate::{
    input::{Mode, Shortcut},
    notices::Notice,
    state::{Modal, Play, State},
};

impl State {
    pub fn perform(self: Play, shortcut: Shortcut) {
        let selection = self.selection.get();
        match shortcut {
            Shortcut::Pause => self.set_paused(!self.paused.get()),
            Shortcut::NewGame => self.show(Modal::NewGame),
            Shortcut::Help => self.open(Screen::Help, None),
            _ if self.paused.get() => {}
            Shortcut::Write(digit, mode) => self.write(digit, mode.unwrap_or(self.pen.get().mode)),
            Shortcut::Erase => _ = self.apply(&Command::Erase(selection.cells)),
            Shortcut::Move(direction, extend) => {
                self.selection.set(selection.moved(direction, extend));
            }
            Shortcut::SelectAll => {
                self.selection.set(Selection { cells: CellSet::ALL, ..selection });
            }
            Shortcut::Deselect => {
                self.dismiss_hint();
                self.pen.write().held = None;
                self.selection.set(Selection { cells: CellSet::EMPTY, ..selection });
            }
            Shortcut::SetMode(mode) => self.pen.write().mode = mode,
            Shortcut::NextMode => self.pen.update(|pen| pen.mode = pen.mode.next()),
            Shortcut::FillCandidates => {
                if !self.apply(&Command::FillCandidates) && self.is_playing() {
                    self.notify(Notice::AlreadyFilled);
                }
            }
            Shortcut::Undo => self.change(&mut |game| _ = game.undo()),
            Shortcut::Redo => self.change(&mut |game| _ = game.redo()),
            Shortcut::Hint => self.hint(),
        }
    }

    fn write(&self, digit: Digit, mode: Mode) {
        let cells = self.selection.get().cells;
        if cells.is_empty() {
            self.notify(Notice::Say("Choose a cell first."));
        } else {
            self.enter(&mode.command(cells, digit));
        }
    }

    fn enter(&self, command: &Command) {
        let is_full = |board: &Board| board.digits().filled() == CellSet::ALL;
        if self.apply(command) && is_full(&self.board.read()) && self.is_playing() {
            self.notify(Notice::Say("Every cell is filled, but some digits clash."));
        }
    }

    pub fn press_key(self: Play, digit: Digit) {
        if self.is_on(Switch::DigitFirst) {
            self.pen.update(|pen| pen.held = (pen.held != Some(digit)).then_some(digit));
        } else {
            self.perform(Shortcut::Write(digit, None));
        }
    }

    pub fn press_cell(&self, cell: Cell) {
        let pen = self.pen.get();
        if let Some(digit) = pen.held {
            self.enter(&pen.mode.tap(&self.board.get(), cell, digit));
        }
    }

    pub fn clear(&self) {
        self.set_paused(false);
        self.apply(&Command::Clear);
        self.notify(Notice::Say("Started again. Undo brings your work back."));
    }

    /// Seeing the solution cannot be undone, so it is confirmed if work or the day's puzzle is at stake.
    pub fn ask_to_solve(self: Play) {
        let is_at_stake = |game: &Game| game.is_begun() || matches!(game.source, Source::Daily(_));
        if self.game(is_at_stake) { self.show(Modal::Solve) } else { self.solve() }
    }

    pub fn solve(self: Play) {
        self.close_modal();
        self.with_solution(None, |play, _, solution| _ = play.apply(&Command::Solve(solution)));
    }

    pub fn walk_through(self: Play) {
        self.change(&mut |game| game.count_solve());
        self.open(Screen::Walkthrough(self.givens()), None);
    }

    pub fn check_cell(self: Play) {
        let Some(cell) = self.open_cell() else { return };
        match self.board.read()[cell].origin() {
            None => {
                return self
                    .notify(Notice::Say("This cell is empty: enter a digit, then check it."));
            }
            Some(Origin::Wrong) => return self.notify(Notice::Say("That digit is wrong.")),
            Some(_) => {}
        }
        self.with_solution(Some(cell), move |play, asked, solution| {
            let entry = asked[cell].digit();
            if let Some(right) = solution[cell].filter(|_| play.board.read()[cell].digit() == entry)
            {
                play.apply(&Command::Check(cell, right));
                let verdict = if entry == Some(right) {
                    "That digit is right."
                } else {
                    "That digit is wrong."
                };
                play.notify(Notice::Say(verdict));
            }
        });
    }

    pub fn reveal_cell(self: Play) {
        let Some(cell) = self.open_cell() else { return };
        self.with_solution(Some(cell), move |play, _, solution| {
            if let Some(right) = solution[cell] {
                play.apply(&Command::Reveal(cell, right));
            }
        });
    }

    /// The cell under the cursor, if the player may change it; otherwise says why not.
    fn open_cell(&self) -> Option<Cell> {
        let Selection { cells, cursor } = self.selection.get();
        let obstacle = if !cells.contains(cursor) {
            "Choose a cell first."
        } else if self.board.read()[cursor].is_locked() {
            "That digit is a given. Choose another cell."
        } else {
            return Some(cursor);
        };
        self.notify(Notice::Say(obstacle));
        None
    }

    /// Calls `then` with the board as it was and its solution, unless the game has changed meanwhile.
    fn with_solution(
        self: Play,
        first: Option<Cell>,
        then: impl FnOnce(Play, &Board, Grid) + 'static,
    ) {
        let board = self.board.get();
        spawn_local(async move {
            let answer = self.engine.run(NearestSolution { board: board.clone(), first }).await;
            match self.answered(answer).filter(|_| self.givens() == board.givens()) {
                Some(Some(solution)) => then(self, &board, solution),
                Some(None) => self.notify(Notice::Say("This puzzle has no solution.")),
                None => {}
            }
        });
    }

    /// The worker's answer. If it died instead, the player is told.
    pub fn answered<T>(&self, answer: Result<T, EngineError>) -> Option<T> {
        if matches!(answer, Err(EngineError::Died)) {
            self.close_modal();
            self.notify(Notice::EngineDied);
        }
        answer.ok()
    }
}
