//! A game in progress as the fragment of an address: `g=VERSION.DATA.CHECKSUM`.
//!
//! ```
//! use ninefold_engine::{game::{Board, Tally, starter}, link::SharedGame};
//!
//! let game = SharedGame { board: Board::new(&starter(7)), tally: Tally::default() };
//! assert_eq!(SharedGame::from_fragment(&game.to_fragment()), Ok(game));
//! ```

mod challenge;
mod wire;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

pub use self::challenge::Challenge;
use self::wire::Wire;
use crate::game::{Board, Tally};

const VERSION: u32 = 1;

/// Over twice the length of the fullest game's fragment.
const MAX_FRAGMENT_BYTES: usize = 2048;

/// What a link carries. The undo history stays behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    pub board: Board,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link holds no puzzle or game.")]
    NoGame,
    #[error("This link has been cut short. Ask for it again, and copy all of it.")]
    CutShort,
    #[error("This link is damaged: some of its characters have changed. Ask for it again.")]
    Damaged,
    #[error("This link was made by a newer version of Ninefold. Update, then open it again.")]
    Newer,
}

impl SharedGame {
    /// What follows the `#`.
    pub fn to_fragment(&self) -> String {
        let data = BASE64_URL_SAFE_NO_PAD.encode(Wire::from(self).to_bytes());
        format!("g={VERSION}.{data}.{}", checksum(&data))
    }

    /// Reads what follows the `#`.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let fields = fragment.strip_prefix("g=").ok_or(LinkError::NoGame)?;
        let (version, fields) = fields.split_once('.').ok_or(LinkError::CutShort)?;
        match version.parse() {
            Ok(VERSION) if fragment.len() <= MAX_FRAGMENT_BYTES => {}
            Ok(version) if version > VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        }
        let (data, ending) = fields.split_once('.').ok_or(LinkError::CutShort)?;
        let expected = checksum(data);
        // Messengers take the punctuation after a link for part of it, so more may follow.
        if ending.starts_with(&expected) {
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(data).ok();
            bytes.and_then(|bytes| Wire::from_bytes(&bytes)?.to_game()).ok_or(LinkError::Damaged)
        } else if expected.starts_with(ending) {
            Err(LinkError::CutShort)
        } else {
            Err(LinkError::Damaged)
        }
    }
}

/// In hexadecimal, so that a link never ends in a `-` or `_`, which messengers would leave off.
fn checksum(data: &str) -> String {
    format!("{:08x}", crc32fast::hash(data.as_bytes()))
}
