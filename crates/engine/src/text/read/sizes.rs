//! Grids of other sizes than 9x9 that carry no rules. A broken 9x9 must never pass for one.

use std::ops::RangeInclusive;

use super::{
    Cause, ReadError,
    found::Found,
    row::{Form, Row, tokens},
    slot::Slot,
    table,
};
use crate::rules::{Geometry, Setup};

/// A row that the rules for 9x9 would miss: a sheet's of 4 or 6 fields, one of 12 or 16 cells with
/// a digit above 9, or a whole large board.
pub fn row(text: &str) -> Option<(Vec<Slot>, Form)> {
    let fits = |slots: &[Slot], size: u8| {
        slots.iter().all(|slot| slot.value().is_some_and(|digit| digit <= size))
    };
    let is_large = |slots: &[Slot], may_be_label: bool| {
        let has_high_digit = slots.iter().skip(may_be_label.into()).any(Slot::is_other);
        has_high_digit && fits(slots, 16)
    };
    for delimiter in ['\t', ';', ','] {
        let count = match text.matches(delimiter).count() {
            // A delimiter after every field: see `without_margins`.
            count @ (4 | 12 | 16) if text.ends_with(delimiter) => count,
            count => count + 1,
        };
        if matches!(count, 4 | 6 | 12 | 16 | 144 | 256) {
            let slots: Vec<_> = text.split(delimiter).map(Slot::of_field).collect();
            let is_small = count < 9 && fits(&slots, count as u8) && !text.trim().is_empty();
            let may_have_label = text.trim_start().starts_with(char::is_alphabetic);
            if is_small || (count > 9 && is_large(&slots, may_have_label)) {
                return Some((slots, Form::Sheet));
            }
        }
    }
    if text.contains(['\t', ';', ',']) && text.split(['\t', ';', ',']).any(str::is_empty) {
        return None;
    }
    let words = || tokens(text).map(Slot::of_field).collect();
    let symbols = || tokens(text).flat_map(str::chars).map(Slot::of_symbol).collect();
    let is_word = text.contains(char::is_lowercase) && text.matches(['.', '0', '_']).count() < 3;
    let has_inner_letter = text.trim_matches(char::is_alphabetic).contains(char::is_alphabetic);
    let slots: Vec<_> = match (tokens(text).count(), tokens(text).map(str::len).sum()) {
        (12 | 16 | 144 | 256, _) => words(),
        (..=8, 12 | 16) if !is_word => symbols(),
        // A cell too few or too many.
        (1, 11 | 13 | 15 | 17) if !is_word && has_inner_letter => symbols(),
        _ => return None,
    };
    (slots.len() > 9 && is_large(&slots, false)).then_some((slots, Form::Typed))
}

/// The size of a grid above 9x9 that these rows begin.
pub fn large_side(rows: &[Row]) -> Option<usize> {
    size_of(&rows.iter().collect::<Vec<_>>()).filter(|&size| size > 9)
}

/// Whether the rows make one grid of another size, with none to spare.
pub fn is_whole(rows: &[Row]) -> bool {
    let trimmed = without_margins(rows);
    let rows = trimmed.as_deref().unwrap_or(rows);
    let is_square = |size| rows.len() == size && rows.iter().all(|row| row.width() == size);
    rows.len() != 8 && size_of(&rows.iter().collect::<Vec<_>>()).is_some_and(is_square)
}

/// Adds what the rows hold, and returns `false` if they are not of another size.
pub fn read(rows: &[Row], found: &mut Found) -> bool {
    let follows_a_classic = found.last().is_some_and(|(_, line)| line + 1 == rows[0].line);
    let boards: Option<Vec<_>> = rows.iter().map(|row| Some((board(row)?, row.line))).collect();
    if let Some(boards) = boards.filter(|_| !follows_a_classic) {
        for (setup, line) in boards {
            found.puzzle(setup.into(), line);
        }
        return true;
    }
    let trimmed = without_margins(rows);
    let rows: Vec<_> = trimmed.as_deref().unwrap_or(rows).iter().collect();
    let Some(size) = size_of(&rows) else { return false };
    let is_title = |row: &&&Row| row.may_be_title() && row.width().abs_diff(size) > 1;
    let mut rows = &rows[rows.iter().take_while(is_title).count()..];
    if rows.len() % size == 1 && is_ruler(rows[0]) {
        rows = &rows[1..];
    }
    let mut rows = rows.to_vec();
    if !rows.len().is_multiple_of(size) {
        // Empty rows around a sheet's grid are spare only if the rest is just enough.
        let filled: Vec<_> = rows.iter().copied().filter(|row| !table::is_padding(row)).collect();
        if !filled.is_empty() && filled.len().is_multiple_of(size) {
            rows = filled;
        } else if rows.len() < 3 || (rows.len() == 9 && size.abs_diff(9) < 4) {
            return false;
        } else {
            found.error(Cause::RowCount { rows: rows.len(), needed: size }.at(rows[0].line));
            return true;
        }
    }
    let mut last: Option<Setup> = None;
    for rows in rows.chunks(size) {
        match grid(rows) {
            Ok(setup) if last.take().is_some_and(|puzzle| solves(&setup, &puzzle)) => {}
            Ok(setup) => found.puzzle(last.insert(setup).clone().into(), rows[0].line),
            Err(error) => found.error(error),
        }
    }
    true
}

/// The width that most rows have, if their digits call for a grid of that size.
fn size_of(rows: &[&Row]) -> Option<usize> {
    let is_common = |size| rows.iter().filter(|row| row.width() == size).count() * 2 > rows.len();
    let size = [4, 6, 8, 12, 16, 25].into_iter().find(|&size| is_common(size))?;
    let slots = || rows.iter().flat_map(|row| &row.slots);
    let above = |limit| slots().filter(|slot| slot.value() > Some(limit)).count();
    // Candidates such as 12 stand only in a grid without blanks, and that is nine wide.
    (if size < 9 { above(size as u8) <= 1 } else { above(9) > 1 }).then_some(size)
}

/// A square grid whose rows all end in a spare empty field, or also begin with one.
fn without_margins(rows: &[Row]) -> Option<Vec<Row>> {
    let size = rows.len();
    let trimmed = |row: &Row| {
        let slots = match row.slots.strip_suffix(&[Slot::EMPTY])? {
            slots if slots.len() == size => slots,
            slots => slots.strip_prefix(&[Slot::EMPTY])?,
        };
        let fits = slots.len() == size && slots.iter().all(|it| it.value() <= Some(size as u8));
        fits.then(|| Row { slots: slots.to_vec(), ..row.clone() })
    };
    let digits = rows.iter().flat_map(|row| &row.slots).filter(|slot| slot.value() > Some(0));
    let is_other_size = size != 9 && Geometry::SIZES.contains(&size) && digits.count() >= size - 1;
    let rows: Vec<_> = is_other_size.then(|| rows.iter().map(trimmed).collect::<Option<_>>())??;
    // Eight rows of nine are more likely a 9x9 with a row missing, unless they are sound.
    let is_sound = |setup: Setup| setup.geometry().clashes(setup.digits()).is_empty();
    (size != 8 || grid(&rows.iter().collect::<Vec<_>>()).is_ok_and(is_sound)).then_some(rows)
}

/// Column numbers, or letters, which read as digits as far as G.
fn is_ruler(row: &Row) -> bool {
    let counts = |numbers: RangeInclusive<u8>| {
        row.slots.iter().zip(numbers).all(|(slot, number)| slot.value() == Some(number))
    };
    counts(1..=25) || counts(10 + u8::from(row.letter.is_some())..=16)
}

/// A whole board on one row.
fn board(row: &Row) -> Option<Setup> {
    let geometry = Geometry::boxes(row.width().isqrt()).ok().filter(|it| it.size() != 9)?;
    let digits: Vec<_> = row.slots.iter().map(Slot::value).collect::<Option<_>>()?;
    let is_sound = geometry.clashes(&digits).is_empty();
    // 64 cells without a 9 could well be a 9x9 that was cut short.
    let is_likely = digits.iter().any(|&digit| digit != 0)
        && (is_sound || (geometry.size() != 8 && digits.contains(&0)));
    Setup::new(geometry, digits).ok().filter(|_| is_likely)
}

fn grid(rows: &[&Row]) -> Result<Setup, ReadError> {
    let size = rows.len();
    let geometry = Geometry::boxes(size).map_err(|error| Cause::from(error).at(rows[0].line))?;
    let mut digits = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let letter = row.letter.filter(|_| row.width() + 1 == size).map(Slot::of_symbol);
        if letter.is_none() && row.width() != size {
            let cause = Cause::RowLength { row: number, cells: row.width(), needed: size };
            return Err(cause.at(row.line));
        }
        for slot in letter.iter().chain(&row.slots) {
            match (slot.value(), slot) {
                (None, Slot::Other(text)) => {
                    return Err(Cause::symbol_in(size, digits.len(), text).at(row.line));
                }
                (digit, _) => digits.extend(digit),
            }
        }
    }
    Setup::new(geometry, digits).map_err(|error| Cause::from(error).at(rows[0].line))
}

fn solves(solution: &Setup, puzzle: &Setup) -> bool {
    let keeps = |(&given, &digit)| digit != 0 && (given == 0 || given == digit);
    puzzle.digits().contains(&0) && puzzle.digits().iter().zip(solution.digits()).all(keeps)
}
