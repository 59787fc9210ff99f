//! A hint takes three presses: where to look, why it works, and doing it.

use leptos::{prelude::*, task::spawn_local};
use ninefold_app::selection::Selection;
use ninefold_engine::{
    game::Command,
    grid::{CellSet, Grid},
    hint::Advice,
};
use ninefold_worker::jobs::hints::Advise;

use crate::{
    notices::Notice,
    state::{Play, State},
};

#[derive(Clone, Default)]
pub struct Hints {
    /// The last advice given, kept so that asking for it again is free.
    advice: Option<Advice>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Hidden,
    /// Waiting for the worker, with this many further presses to honour when it answers.
    Thinking(u8),
    Where,
    Why,
}

impl Hints {
    pub fn showing(&self) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| matches!(self.stage, Stage::Where | Stage::Why))
    }

    /// The cells that advice without a drawing speaks of.
    pub fn flagged(&self) -> CellSet {
        match self.showing() {
            Some(&Advice::Mistake { wrong, struck, .. }) => wrong | struck,
            Some(&Advice::Choice { cell, .. }) => CellSet::only(cell),
            _ => CellSet::EMPTY,
        }
    }

    fn repeats(&self, advice: &Advice) -> bool {
        match (&self.advice, advice) {
            (Some(Advice::Step(old)), Advice::Step(new)) => {
                (&old.placements, &old.eliminations) == (&new.placements, &new.eliminations)
            }
            (old, new) => old.as_ref() == Some(new),
        }
    }
}

impl State {
    pub fn hint(self: Play) {
        let Hints { advice, stage } = self.hints.get();
        match (stage, advice) {
            (Stage::Thinking(presses), _) => {
                self.hints.write().stage = Stage::Thinking(2.min(presses + 1));
            }
            (Stage::Where, Some(Advice::Step(_))) => self.hints.write().stage = Stage::Why,
            (Stage::Why, Some(Advice::Step(step))) => {
                if let Some(&(cell, _)) = step.placements.first() {
                    self.selection.set(Selection::only(cell));
                }
                self.apply(&Command::Deduce {
                    placements: step.placements,
                    eliminations: step.eliminations,
                });
            }
            (Stage::Hidden, _) if self.is_playing() => self.ask_for_advice(),
            _ => {}
        }
    }

    fn ask_for_advice(self: Play) {
        self.dismiss_passing_notices();
        self.hints.write().stage = Stage::Thinking(0);
        let board = self.board.get();
        spawn_local(async move {
            let answer = self.engine.run(Advise { board: board.clone() }).await;
            let stage = self.hints.read().stage;
            let (Stage::Thinking(presses), true) = (stage, *self.board.read() == board) else {
                return;
            };
            self.dismiss_hint();
            match self.answered(answer) {
                Some(Advice::Unsolvable) => {
                    self.notify(Notice::Say("This puzzle has no solution."));
                }
                Some(Advice::Complete) | None => {}
                Some(advice) => {
                    if !self.hints.read().repeats(&advice) {
                        self.change(&mut |game| game.count_hint());
                    }
                    self.hints.set(Hints { advice: Some(advice), stage: Stage::Where });
                    (0..presses).for_each(|_| self.hint());
                }
            }
        });
    }

    /// Dismisses the hint, and ends the search for one if that is still going on.
    pub fn stop_hint(&self) {
        if matches!(self.hints.read().stage, Stage::Thinking(_)) {
            self.engine.cancel();
        }
        self.dismiss_hint();
    }

    pub fn dismiss_hint(&self) {
        if self.hints.read().stage != Stage::Hidden {
            self.hints.write().stage = Stage::Hidden;
        }
    }

    /// Goes back to just before the first of the mistakes that still stand. Redo returns from there.
    pub fn rewind(&self, solution: &Grid) {
        self.change(&mut |game| {
            if let Some(rewound) = game.rewound(solution) {
                *game = rewound;
            }
        });
        self.notify(Notice::Say("This is the board just before the first mistake."));
    }
}
