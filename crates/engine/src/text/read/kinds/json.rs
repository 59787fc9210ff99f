//! Finding f-puzzles objects among other text and within other JSON.

use std::{borrow::Cow, iter, ops::Range};

use super::{super::symbols, Cause, Outcome, Passage, all_in_words, f_puzzles, other_rules};

/// Several times a 16x16 with every pencil mark, one value to a line and indented.
pub const LONGEST_OBJECT: usize = 1_000_000;
/// An object below this many others is not looked at.
const DEEPEST: usize = 32;

pub enum Mark<'a> {
    Open(usize),
    Close(usize),
    /// A string within an object, and what follows it.
    Text(&'a str, &'a str),
}

/// The braces and strings of a text that starts within `depth` objects.
pub fn marks(text: &str, mut depth: usize) -> impl Iterator<Item = Mark<'_>> {
    let mut bytes = text.bytes().enumerate();
    iter::from_fn(move || {
        let (at, byte) =
            bytes.find(|&(_, it)| it == b'{' || (depth > 0 && b"}\"".contains(&it)))?;
        if byte != b'"' {
            depth = if byte == b'{' { depth + 1 } else { depth - 1 };
            return Some(if byte == b'{' { Mark::Open(at) } else { Mark::Close(at) });
        }
        let mut is_escaped = false;
        let (end, _) = bytes.find(|&(_, byte)| {
            let ends = byte == b'\n' || (byte == b'"' && !is_escaped);
            is_escaped = byte == b'\\' && !is_escaped;
            ends
        })?;
        Some(Mark::Text(&text[at + 1..end], &text[end + 1..]))
    })
}

/// The puzzles in a passage that has an f-puzzles object, each with its line; otherwise nothing.
pub fn in_json(Passage { text, mut line }: Passage) -> impl Iterator<Item = (Outcome, usize)> {
    let text = if text.contains("grid") && !symbols::is_comment(text) {
        unquoted(text)
    } else {
        "".into()
    };
    let mut objects = objects(&text).into_iter().peekable();
    let mut done = objects.peek().map(|_| 0);
    let stretches = iter::from_fn(move || {
        let (start, object) = (done.take()?, objects.next());
        let between = &text[start..object.as_ref().map_or(text.len(), |object| object.start)];
        let mut found: Vec<_> = beside(between).map(|outcome| (outcome, line)).collect();
        if let Some(object) = object {
            line += between.matches('\n').count();
            found.push((read(&text[object.clone()]), line));
            line += text[object.clone()].matches('\n').count();
            done = Some(object.end);
        }
        Some(found)
    });
    stretches.flatten()
}

/// What stands beside an object, but for solutions.
fn beside(text: &str) -> impl Iterator<Item = Outcome> {
    let is_solution = |outcome: &Outcome| outcome.as_ref().is_ok_and(super::boards::is_solution);
    all_in_words(text).filter(move |outcome| !is_solution(outcome)).take(LONGEST_OBJECT / 8)
}

fn read(object: &str) -> Outcome {
    if object.len() > LONGEST_OBJECT { Err(Cause::Oversize) } else { f_puzzles::read(object) }
}

/// Undoes the quoting of a CSV field, a JSON string or a word processor.
fn unquoted(text: &str) -> Cow<'_, str> {
    if text.contains(r#"""grid"""#) {
        text.replace(r#""""#, "\"").into()
    } else if text.contains(r#"\"grid\""#) {
        text.replace(r#""{\""#, "{\"").replace(r#"\""#, "\"").into()
    } else if text.contains("grid”") {
        text.replace(['“', '”'], "\"").into()
    } else {
        text.into()
    }
}

/// The objects that have a `grid`, and either objects for its cells or a rule beside it. Others
/// with a `grid` are left to the rules for plain lists. One that never closes runs to the end.
fn objects(text: &str) -> Vec<Range<usize>> {
    #[derive(Clone, Copy, Default)]
    struct Open {
        start: usize,
        has_grid: bool,
        is_telling: bool,
    }
    let (mut found, mut open, mut depth) =
        (Vec::<Range<usize>>::new(), [Open::default(); DEEPEST], 0);
    let mut add = |object: &Open, end| {
        let holds_another = found.last().is_some_and(|last| last.end > object.start);
        if object.has_grid && object.is_telling && !holds_another {
            found.push(object.start..end);
        }
    };
    for mark in marks(text, 0) {
        depth += usize::from(matches!(mark, Mark::Open(_)));
        match (&mark, open.get_mut(depth - 1)) {
            (&Mark::Open(start), Some(object)) => *object = Open { start, ..Open::default() },
            (&Mark::Close(end), Some(object)) => add(object, end + 1),
            (&Mark::Text("grid", rest), Some(object)) => {
                object.has_grid = true;
                object.is_telling |=
                    rest.chars().filter(|it| !it.is_whitespace()).take(4).eq(":[[{".chars());
            }
            (&Mark::Text(key, rest), Some(object)) => {
                object.is_telling |=
                    rest.trim_start().starts_with(':') && other_rules::is_rule(key);
            }
            (_, None) => {}
        }
        depth -= usize::from(matches!(mark, Mark::Close(_)));
    }
    for object in open.iter().take(depth) {
        add(object, text.len());
    }
    found
}
