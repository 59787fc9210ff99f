//! Short messages under the board, some with something to do about them.

use ninefold_app::fault::Fault;
use ninefold_engine::{
    game::{Tally, clock_text, wide::Board},
    save::SaveError,
};

const REMARK_MILLIS: u64 = 8000;

pub(super) const NO_SOLUTION: Notice = Notice::Say("This puzzle has no solution.");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Say(&'static str),
    /// The game with this id was put aside for another.
    Kept(String),
    /// The puzzle was begun, and its game is on the board in place of this position.
    Resumed(Box<Board>, Tally),
    /// The puzzle was begun, and its game has moved on to the position that was asked for.
    MovedOn,
    /// The puzzle was begun, in the game with this id, and another is on the board.
    Beside(String),
    /// The offer of the guided start.
    Welcome,
    /// The puzzle came with this time of a friend's, in seconds.
    Challenged(u32),
    /// The same, for a puzzle that the player has won with this tally.
    Raced(Tally, u32),
    AlreadyFilled,
    Solved,
    SeveralSolutions,
    Failed(Fault),
    NotSaving,
    Evictable,
    Unreadable(SaveError),
    Update,
}

/// What ends a notice, besides the player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Life {
    /// A few seconds: the menu or a second try would say it again.
    Moment,
    Move,
    Game,
    Page,
}

impl Notice {
    pub fn text(&self) -> String {
        String::from(match self {
            Self::Say(text) => text,
            Self::Kept(_) => "Your last game is kept.",
            Self::Resumed(..) => "You had already begun this puzzle. Here is your game.",
            Self::MovedOn => "You had already begun this puzzle. Your game has moved on.",
            Self::Beside(_) => "You had already begun this puzzle. That game is kept.",
            Self::Welcome => "New here? Learn to play in a minute.",
            Self::Challenged(seconds) => {
                return format!("The time to beat is {}.", clock_text(u64::from(*seconds) * 1000));
            }
            Self::Raced(tally, seconds) => {
                return ["You have won this one. ", &race(*tally, *seconds)].concat();
            }
            Self::AlreadyFilled => "Every empty cell has notes already.",
            Self::Solved => "The solution was shown, so this game earns no record.",
            Self::SeveralSolutions => "This puzzle has more than one solution. Any of them wins.",
            Self::Failed(fault) => fault.text(),
            Self::NotSaving => "Nothing is being saved: storage is full or blocked.",
            Self::Evictable => "This browser may delete your games without asking.",
            Self::Unreadable(cause) => {
                return format!("A saved game could not be opened: {cause}. It has been kept.");
            }
            Self::Update => "A new version is ready. Your game carries over.",
        })
    }

    /// The label of the notice's button.
    pub fn action(&self) -> Option<&'static str> {
        Some(match self {
            Self::Kept(_) | Self::Beside(_) => "Go back to it",
            Self::Resumed(position, _) if position.digits() == position.givens() => "Start afresh",
            Self::Resumed(..) => "Start there again",
            Self::MovedOn => "Take it back",
            Self::Welcome => "Show me",
            Self::AlreadyFilled => "Remove all notes",
            Self::Solved => "Walk through it",
            Self::NotSaving | Self::Evictable => "Back up",
            Self::Update | Self::Failed(Fault::Outdated) => "Update",
            _ => return None,
        })
    }

    pub const fn is_warning(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::NotSaving | Self::Unreadable(_))
    }

    const fn life(&self) -> Life {
        match self {
            Self::Say(_) | Self::Kept(_) => Life::Moment,
            Self::SeveralSolutions => Life::Game,
            Self::NotSaving
            | Self::Evictable
            | Self::Unreadable(_)
            | Self::Update
            | Self::Welcome => Life::Page,
            _ => Life::Move,
        }
    }
}

/// How a win compares with a friend's time, in seconds.
pub fn race(tally: Tally, to_beat: u32) -> String {
    let (own, theirs) = (tally.millis / 1000, u64::from(to_beat));
    let (time, gap) = (clock_text(theirs * 1000), clock_text(own.abs_diff(theirs) * 1000));
    match own.cmp(&theirs) {
        std::cmp::Ordering::Less => format!("You beat your friend's {time} by {gap}."),
        std::cmp::Ordering::Equal => format!("You matched your friend's {time}."),
        std::cmp::Ordering::Greater => format!("Your friend's {time} stands, by {gap}."),
    }
}

/// There is room for one at a time, so the others wait behind the latest of the most urgent.
#[derive(Clone, Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<Notice>,
    expiry: Option<u64>,
}

impl Notices {
    /// With `is_crowded`, only a notice that answers what the player just did. With `has_sums`, none
    /// that can wait.
    pub fn showing(&self, is_crowded: bool, has_sums: bool) -> Option<&Notice> {
        self.waiting.last().filter(|notice| match notice {
            Notice::Kept(_) => !has_sums,
            _ if notice.life() <= Life::Move => true,
            _ => !is_crowded && (notice.is_warning() || !has_sums),
        })
    }

    pub fn add(&mut self, notice: Notice, clock: u64) {
        self.remove(&notice);
        if notice.life() <= Life::Move {
            self.end(Life::Move);
            self.expiry = (notice.life() == Life::Moment).then_some(clock + REMARK_MILLIS);
        }
        let urgency = |notice: &Notice| match notice {
            Notice::Evictable | Notice::Welcome => 0,
            Notice::Update => 1,
            _ => 2,
        };
        let behind = self.waiting.iter().filter(|other| urgency(other) <= urgency(&notice)).count();
        self.waiting.insert(behind, notice);
    }

    pub fn remove(&mut self, notice: &Notice) {
        self.waiting.retain(|other| other != notice);
    }

    /// Removes those that live no longer than this.
    pub fn end(&mut self, life: Life) {
        self.waiting.retain(|notice| notice.life() > life);
        self.expiry = None;
    }

    pub fn is_overdue(&self, clock: u64) -> bool {
        self.expiry.is_some_and(|expiry| expiry <= clock)
    }
}
