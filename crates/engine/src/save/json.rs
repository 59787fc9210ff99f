//! The JSON of stored items.
//!
//! miniserde reads it, because `serde_json`'s reader would add its error messages, and the float and
//! Unicode tables behind them, to the first board. `serde_json` writes it, because miniserde's writer
//! would add a float formatter.

use miniserde::Deserialize;
use serde::Serialize;

use super::SaveError;

/// The reader does not recurse, but takes memory for each bracket that is open. A game has two for
/// each Clear.
const MAX_BRACKETS: usize = 1_000_000;

/// The wire struct of a format whose versions all fit it.
pub(super) trait Versioned: Deserialize {
    const LATEST: u32;

    fn version(&self) -> u32;
}

pub(super) fn read<T: Versioned>(text: &str) -> Result<T, SaveError> {
    parse(text)
        .filter(|wire: &T| (1..=T::LATEST).contains(&wire.version()))
        .ok_or_else(|| refusal(text, T::LATEST))
}

/// Only the version is read, because a newer one may lay out everything else differently.
fn refusal(text: &str, latest: u32) -> SaveError {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match parse(text) {
        Some(Header { version }) if version > latest => SaveError::Newer,
        _ => SaveError::Damaged,
    }
}

fn parse<T: Deserialize>(text: &str) -> Option<T> {
    let brackets = || text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count();
    if text.len() > MAX_BRACKETS && brackets() > MAX_BRACKETS {
        return None;
    }
    miniserde::json::from_str(text).ok()
}

/// An item, written field by field. A derive could not leave one out, as miniserde refuses a struct
/// that has serde's attributes.
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn new(version: u32) -> Self {
        let mut writer = Self(br#"{"version":"#.into());
        writer.value(&version);
        writer
    }

    pub fn field(mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.name(name);
        self.value(value);
        self
    }

    pub fn field_if_some(self, name: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.field(name, &value),
            None => self,
        }
    }

    pub fn finish(mut self) -> String {
        self.0.push(b'}');
        String::from_utf8(self.0).unwrap_or_else(|_| unreachable!("JSON is UTF-8"))
    }

    fn name(&mut self, name: &str) {
        self.0.push(b',');
        self.value(name);
        self.0.push(b':');
    }

    fn value(&mut self, value: &(impl Serialize + ?Sized)) {
        // Not `expect`, which would keep the error's formatting in the first board.
        let is_written = serde_json::to_writer(&mut self.0, value).is_ok();
        assert!(is_written, "items hold only strings, numbers and lists");
    }
}
