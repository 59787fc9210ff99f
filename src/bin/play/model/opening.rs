//! Which game a puzzle or a position belongs to, so that none is ever there twice.

use ninefold_app::outcome::Start;
use ninefold_engine::{
    game::{
        Tally,
        wide::{Board, Game},
    },
    puzzle::Setup,
    save::{Store, library},
};

use super::notice::Notice;

/// A page that is scanned again may lack this many of its game's digits, and still be that game.
const RUBBED_OUT: usize = 3;

pub(super) enum Plan {
    /// With the id of a game of the same puzzle that stays as it is.
    New(Box<Board>, Tally, Option<String>),
    Resume(String, Option<Notice>),
    /// The game with this id goes on from the position.
    MoveOn(String, Box<Board>, Tally),
}

/// With `is_insistent`, the player has been shown their own game and wants this start all the same.
pub(super) fn plan(store: &impl Store, givens: &Setup, start: Start, is_insistent: bool) -> Plan {
    let games = library::all_unfinished(store, givens);
    let latest = |test: &dyn Fn(&Game) -> bool| {
        let found = games.iter().filter(|(_, saved)| test(&saved.game));
        found.max_by_key(|(_, saved)| saved.saved_at).map(|(id, _)| id.clone())
    };
    let is_exact = is_insistent || start == Start::Afresh;
    let (position, tally) = match start {
        Start::AsLeft | Start::Afresh => (Box::new(Board::new(givens)), Tally::default()),
        Start::From(position, tally) => (position, tally),
    };

    let is_there = |game: &Game| *game.board() == *position;
    let further = latest(&|game| !is_there(game) && has_been_at(game, &position));
    if let Some(id) = further.clone().filter(|_| !is_exact) {
        return Plan::Resume(id, Some(Notice::Resumed(position, tally)));
    }
    // A game that was undone to its givens still has its clock, its counters and its Redo.
    let is_fresh_start = is_exact && position.digits() == position.givens();
    if let Some(id) = latest(&|game| is_there(game) && !(is_fresh_start && game.is_begun())) {
        return Plan::Resume(id, further.map(Notice::Beside));
    }
    let leads_there = |game: &Game| {
        let (here, there) = (game.board().digits(), position.digits());
        let missing = here.filled().filter(|cell| here[cell] != there[cell]).len();
        missing <= if game.has_head_start() { RUBBED_OUT } else { 0 }
    };
    match latest(&leads_there).filter(|_| !is_exact) {
        Some(id) => Plan::MoveOn(id, position, tally),
        None => Plan::New(position, tally, latest(&|_| true)),
    }
}

fn has_been_at(game: &Game, position: &Board) -> bool {
    let mut game = game.clone();
    while game.board() != position {
        if !game.undo() {
            return false;
        }
    }
    true
}
