//! Holding back a JSON object that spans lines, until it shows whether it is a puzzle.

use std::mem;

use super::json::{LONGEST_OBJECT, Mark, marks};

#[derive(Default)]
pub struct Held {
    text: String,
    first_line: usize,
    depth: usize,
}

impl Held {
    pub const fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether the line cannot go on with what is held, which was therefore cut short.
    pub fn is_broken_by(&self, line: &str) -> bool {
        let goes_on = line.len() < 8 || line.starts_with([' ', '\t', '"', '{', '}', '[', ']', ',']);
        !self.is_empty()
            && (!goes_on || line.starts_with(r#"{"size""#) || line.len() > LONGEST_OBJECT)
    }

    /// Returns whether the line is now held.
    pub fn take(&mut self, line: &str, number: usize) -> bool {
        let start = line.trim_start_matches([' ', '\t', '[', '\u{feff}']).strip_prefix('{');
        let opens =
            start.map(str::trim).is_some_and(|rest| rest.is_empty() || rest.starts_with('"'));
        if self.is_empty() && !(opens && line.trim_end().ends_with(['{', '[', ','])) {
            return false;
        }
        for mark in marks(line, self.depth) {
            match mark {
                Mark::Open(_) => self.depth += 1,
                Mark::Close(_) => self.depth -= 1,
                Mark::Text(..) => {}
            }
        }
        if !self.is_empty() {
            self.text.push('\n');
        } else if self.depth > 0 {
            self.first_line = number;
        } else {
            return false;
        }
        self.text.push_str(line);
        true
    }

    pub const fn is_complete(&self) -> bool {
        self.depth == 0 || self.text.len() > LONGEST_OBJECT
    }

    /// The lines held, with the number of the first.
    pub fn release(&mut self) -> Option<(String, usize)> {
        let Self { text, first_line, .. } = mem::take(self);
        (!text.is_empty()).then_some((text, first_line))
    }
}
