//! What a session reads of ledgers and records. The page loads no more than that before a game.

#[path = "common/memory.rs"]
mod memory;

use std::{cell::RefCell, collections::BTreeSet};

use memory::Memory;
use ninefold_engine::{
    Level,
    game::{Command, Day, Game, Rules, Source, starter},
    grid::CellSet,
    save::{Credit, Session, Store, StoreError},
    solver::{self, Verdict},
};

/// Notes each key or prefix of the past that it is asked for.
#[derive(Default)]
struct Watched {
    items: Memory,
    asked: RefCell<BTreeSet<String>>,
}

impl Watched {
    fn note(&self, key: &str) {
        let overlaps = |past: &&str| key.starts_with(past) || past.starts_with(key);
        if ["ninefold.ledger.", "ninefold.record."].iter().any(overlaps) {
            self.asked.borrow_mut().insert(key.into());
        }
    }
}

impl Store for Watched {
    fn get(&self, key: &str) -> Option<String> {
        self.note(key);
        self.items.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.note(key);
        self.items.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.note(key);
        self.items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.keys_under("")
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.note(prefix);
        self.items.keys_under(prefix)
    }
}

#[test]
fn a_game_reads_only_its_own_ledger_and_record_and_an_unaided_move_reads_neither() {
    for source in [Source::Dealt, Source::Daily(Day(20_812))] {
        let (store, givens) = (Watched::default(), starter(1));
        let Verdict::Unique(solution) = solver::solve(&givens) else {
            panic!("a starter is proper")
        };
        let mut session = Session::start(Game::new(&givens, Some(Level::Easy), source), &store, 1);
        let keys = BTreeSet::from(session.past_keys());
        for (cell, digit) in solution.restricted_to(!givens.filled()).digits() {
            session.catch_up(&store);
            session.game.apply(&Command::Enter(CellSet::only(cell), digit), Rules::default());
            session.save(&store, 1).unwrap();
        }
        assert_eq!(*store.asked.borrow(), BTreeSet::new());

        session.game.count_hint();
        session.save(&store, 2).unwrap();
        assert!(matches!(session.conclude(&store, 3, None).0, Some(Credit::Recorded(_))));
        session.leave(&store);
        assert_eq!(*store.asked.borrow(), keys);
    }
}
