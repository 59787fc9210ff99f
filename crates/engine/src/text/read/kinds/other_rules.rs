//! The keys of an f-puzzles object, and which of them stand for a rule that Ninefold lacks.

use miniserde::json::{Object, Value};

use super::{Cause, f_puzzles::object};

const KNOWN_RULES: [&str; 4] = ["diagonal+", "diagonal-", "killercage", "extraregion"];
const NO_RULES: [&str; 6] = [
    "grid",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];

/// Keys with the names that players use. Drawings are among them: they stand for a rule that the
/// setter gives only in words.
const MISSING_RULES: [(&str, &str); 33] = [
    ("antiking", "anti-king"),
    ("antiknight", "anti-knight"),
    ("arrow", "arrows"),
    ("betweenline", "between lines"),
    ("cage", "drawn cages"),
    ("cages", "cages in an unknown form"),
    ("circle", "drawn circles"),
    ("clone", "clones"),
    ("difference", "difference dots (Kropki)"),
    ("disjointgroups", "disjoint groups"),
    ("entropicline", "entropic lines"),
    ("even", "even cells"),
    ("fogofwar", "fog of war"),
    ("givenPencilMarks", "given pencil marks"),
    ("line", "drawn lines"),
    ("littlekillersum", "little killer sums"),
    ("lockout", "lockout lines"),
    ("maximum", "maximum cells"),
    ("minimum", "minimum cells"),
    ("negative", "negative constraints"),
    ("nonconsecutive", "non-consecutive neighbours"),
    ("odd", "odd cells"),
    ("palindrome", "palindromes"),
    ("quadruple", "quadruples"),
    ("ratio", "ratio dots (Kropki)"),
    ("rectangle", "drawn rectangles"),
    ("regionsumline", "region sum lines"),
    ("renban", "renban lines"),
    ("sandwichsum", "sandwich sums"),
    ("text", "drawn text"),
    ("thermometer", "thermometers"),
    ("whispers", "German whispers"),
    ("xv", "XV"),
];

/// Rules for the whole grid need no drawing, so a setter may give them in words alone.
const RULES_IN_WORDS: [(&str, &str); 5] = [
    ("knight", "antiknight"),
    ("anti-king", "antiking"),
    ("antiking", "antiking"),
    ("king's move", "antiking"),
    ("consecutive", "nonconsecutive"),
];

pub fn is_rule(key: &str) -> bool {
    KNOWN_RULES.contains(&key) || (key != "text" && key != "line" && name(key).is_some())
}

/// An unknown key that is switched on or lists something may be a rule, so it is refused as well.
pub fn refuse<'a>(
    puzzle: &'a Object,
    cells: impl Iterator<Item = &'a Object>,
) -> Result<(), Cause> {
    const MOST_NAMED: usize = 8;
    let is_ours = |key: &str| KNOWN_RULES.contains(&key) || NO_RULES.contains(&key);
    let of_puzzle = puzzle.iter().filter(|(key, _)| !is_ours(key));
    let of_cells = cells.filter_map(|cell| cell.get_key_value("givenPencilMarks"));
    let metadata = puzzle.get("metadata").and_then(object);
    let of_metadata = metadata.into_iter().flatten().filter(|(key, _)| name(key).is_some());
    let keys = of_puzzle.chain(of_cells).chain(of_metadata);
    let in_force = keys.filter(|(key, value)| is_in_force(key, value)).map(|(key, _)| key.as_str());
    let prose = match puzzle.get("ruleset").or_else(|| metadata?.get("rules")) {
        Some(Value::String(prose)) => prose.to_lowercase().replace('’', "'"),
        _ => String::new(),
    };
    let word = |key: &str| name(key).map_or_else(|| format!("{key:.30}"), String::from);
    let mut names: Vec<_> = in_force.take(MOST_NAMED).map(word).collect();
    if names.is_empty() {
        let told = RULES_IN_WORDS.iter().filter(|(words, _)| prose.contains(words));
        names.extend(told.map(|(_, key)| word(key)));
    }
    names.dedup();
    if names.is_empty() { Ok(()) } else { Err(Cause::MissingRule(names.join(", "))) }
}

fn name(key: &str) -> Option<&'static str> {
    MISSING_RULES.iter().find(|(known, _)| *known == key).map(|&(_, name)| name)
}

fn is_in_force(key: &str, value: &Value) -> bool {
    match value {
        Value::Bool(is_on) => *is_on,
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        // Under any other key, these are titles, dates and the like.
        Value::Number(number) => is_rule(key) && number.to_string() != "0",
        Value::String(text) => is_rule(key) && !matches!(text.as_str(), "" | "0" | "false"),
        Value::Null => false,
    }
}
