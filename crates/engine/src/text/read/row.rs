//! Telling a row of a grid from a border and from prose, and splitting it into cells.

use super::{
    sizes,
    slot::Slot,
    symbols::{is_blank, is_cell, is_digit, is_failed_formula, is_quote, is_separator},
};

/// Far more than 81 cells take, with all their candidates.
const LONGEST_ROW: usize = 2048;

pub enum Line {
    Gap,
    Border,
    Prose,
    Row(Row),
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub slots: Vec<Slot>,
    pub form: Form,
    /// A letter that was taken for the row's label, and may be the first cell of a large grid.
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Fields that may be empty, as a spreadsheet writes them.
    Sheet,
    /// A symbol or a word for each cell.
    Typed,
    /// Cut from a line with other words on it, which may yet turn out to be a title.
    Excerpt,
}

impl Row {
    pub const fn width(&self) -> usize {
        self.slots.len()
    }

    pub const fn is_board(&self) -> bool {
        self.width() == 81
    }

    /// Whether it has nine cells and nothing else.
    pub fn is_sound(&self) -> bool {
        self.width() == 9 && self.form != Form::Excerpt && !self.slots.iter().any(Slot::is_word)
    }

    /// Whether it is so long that it must have been meant as a board, or a large part of one.
    pub fn is_long(&self) -> bool {
        self.width() >= 60 || self.slots.iter().filter(|&slot| *slot != Slot::EMPTY).count() > 25
    }

    /// Whether a number, a date or the like above a grid could look like this.
    pub fn may_be_title(&self) -> bool {
        let shows_blanks =
            || self.slots.iter().any(|slot| matches!(slot, Slot::Blank(it) if *it != '0'));
        match self.form {
            Form::Sheet => false,
            Form::Typed => !self.is_sound() && self.width() < 18,
            Form::Excerpt => !shows_blanks(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.slots.iter().all(|slot| matches!(slot, Slot::Blank(_)))
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

pub fn classify(text: &str, line: usize) -> Line {
    if text.len() > LONGEST_ROW || is_date(text.trim()) {
        return Line::Prose;
    }
    if let Some((slots, form)) = sizes::row(without_margins(text)) {
        return Line::Row(Row { line, slots, form, letter: None });
    }
    let letter = text.trim_start().chars().next().filter(|first| matches!(first, 'A'..='G'));
    let row = |(slots, form)| Line::Row(Row { line, slots, form, letter });
    if let Some(slots) = spaced_row(text) {
        return row((slots, Form::Sheet));
    }
    let text = without_label(without_margins(quoted_row(text).unwrap_or(text)));
    if is_border(text) {
        Line::Border
    } else if let Some(slots) = sheet_fields(text) {
        // Titles, headers and totals hold words or long numbers, and no digit before them.
        let first = slots.iter().find(|&slot| *slot != Slot::EMPTY);
        let is_title = matches!(first, Some(Slot::Other(text)) if !is_failed_formula(text))
            && (slots.iter().all(|slot| slot.is_other() || *slot == Slot::EMPTY)
                || (first.is_some_and(is_name)
                    && slots.iter().filter_map(Slot::digit).count() < 2))
            && !slots.iter().all(Slot::is_candidates);
        if is_title { Line::Prose } else { row((slots, Form::Sheet)) }
    } else if let Some(slots) = aligned_boxes(text) {
        row((slots, Form::Sheet))
    } else if tokens(text).next().is_none() {
        if text.contains('|') { Line::Border } else { Line::Gap }
    } else if let Some(slots) = typed_cells(text) {
        row((slots, Form::Typed))
    } else {
        excerpt(text).map_or(Line::Prose, |slots| row((slots, Form::Excerpt)))
    }
}

fn is_name(slot: &Slot) -> bool {
    matches!(slot, Slot::Other(text) if text.chars().filter(|c| c.is_alphabetic()).count() > 2)
}

/// `12.3.2024` would pass for a row, but no grid mixes `.` and `0` like that.
fn is_date(text: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_small = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|n: u8| n > 0 && n < 32);
    let parts: Vec<_> = text.splitn(4, ['.', '-', '/']).collect();
    matches!(parts[..], [first, middle, last] if is_small(middle)
        && ((is_small(first) && is_year(last)) || (is_year(first) && is_small(last))))
}

/// Exactly nine digits and spaces.
fn spaced_row(text: &str) -> Option<Vec<Slot>> {
    let is_row = text.len() == 9
        && text.contains(is_digit)
        && text.contains(' ')
        && text.chars().all(|symbol| symbol == ' ' || is_digit(symbol));
    is_row.then(|| text.chars().map(Slot::of_symbol).collect())
}

/// The one string on a line of code, if it is a row.
fn quoted_row(text: &str) -> Option<&str> {
    let mut parts = text.split(is_quote);
    let (before, row, after) = (parts.next()?, parts.next()?, parts.next()?);
    let is_alone =
        parts.next().is_none() && !before.contains([':', ',']) && !after.contains(is_digit);
    (is_alone && row.len() == 9 && row.chars().all(is_cell)).then_some(row)
}

/// Without the marks of a quoted message before it, and a comment after it.
fn without_margins(text: &str) -> &str {
    let marks = [" #", "\t#", "//"].into_iter().flat_map(|mark| text.match_indices(mark));
    let end = marks.map(|(at, _)| at).filter(|&at| !is_failed_formula(&text[at..])).min();
    text[..end.unwrap_or(text.len())].trim_start_matches(['>', ' '])
}

/// Without a leading `A`, `r1`, `Row 1` or `1.`. Bare row numbers show only in a whole table.
fn without_label(text: &str) -> &str {
    let numbered = |word: &str| {
        let rest =
            text.get(word.len()..).filter(|_| text[..word.len()].eq_ignore_ascii_case(word))?;
        rest.trim_start_matches(' ').strip_prefix(is_digit)
    };
    let lettered = || text.strip_prefix(|symbol| matches!(symbol, 'A'..='J' | 'a'..='j'));
    let listed = || {
        let rest = text.strip_prefix(is_digit)?.strip_prefix('.')?;
        (tokens(rest).map(str::len).sum::<usize>() == 9).then_some(rest)
    };
    numbered("row")
        .or_else(|| numbered("r"))
        .or_else(lettered)
        .or_else(listed)
        .and_then(|rest| rest.strip_prefix(is_separator))
        .unwrap_or(text)
}

/// A ruled line. Nine dashes or stars may be a row of blanks, which only the whole grid can tell.
fn is_border(text: &str) -> bool {
    let strokes = || tokens(text).flat_map(str::chars);
    let is_ruled = text.contains(['-', '=', '+', '_', '*', '~'])
        && strokes().all(|symbol| matches!(symbol, '-' | '_' | '*' | '~' | '.' | 'o' | '#'));
    let is_blank_row = strokes().count() == 9
        && strokes().zip(strokes().skip(1)).all(|(left, right)| left == right)
        && (!text.contains(['=', '+']) || text.contains('.'));
    is_ruled && !is_blank_row
}

fn sheet_fields(text: &str) -> Option<Vec<Slot>> {
    let is_grouped = |size| tokens(text).all(|token| token.len() == size);
    let symbols = tokens(text).map(str::len).sum::<usize>();
    // Groups of cells, such as nine quoted rows, are not one cell to a field. Nor is 7.0 a group.
    let is_in_threes = is_grouped(3) && !tokens(text).all(|token| token.ends_with(".0"));
    if (symbols == 9 && (is_in_threes || is_grouped(9))) || is_grouped_board(text) {
        return None;
    }
    let Some(delimiter) = ['\t', ';', ','].into_iter().find(|&it| text.matches(it).count() >= 6)
    else {
        return barred_fields(text);
    };
    // Elsewhere, -1 could be a blank and a 1 with the space between them lost.
    let slot =
        |field: &str| if field.trim() == "-1" { Slot::Blank('.') } else { Slot::of_field(field) };
    let slots: Vec<_> = text.split(delimiter).map(slot).collect();
    let mixes_separators =
        matches!(symbols, 9 | 81) && is_grouped(1) && slots.iter().any(Slot::is_other);
    (!mixes_separators).then_some(slots)
}

fn is_grouped_board(text: &str) -> bool {
    let is_group = |token: &&str| {
        token.len() >= 3 && token.contains(is_blank) && Slot::of_field(token).is_other()
    };
    tokens(text).flat_map(str::chars).all(is_cell) && tokens(text).filter(is_group).count() >= 6
}

/// A bar between every two cells.
fn barred_fields(text: &str) -> Option<Vec<Slot>> {
    let mut fields: Vec<_> = text.trim().split('|').collect();
    if fields.len() < 8 {
        return None;
    }
    // Where cells are padded, a field of no width is the outside of the frame or a doubled bar.
    if fields.iter().any(|field| field.contains(' ')) && fields.len() > 9 {
        fields.retain(|field| !field.is_empty());
    } else if let ["", .., ""] = fields[..]
        && fields.len() == 11
    {
        fields = fields[1..10].to_vec();
    }
    let inner = fields.get(1..fields.len().saturating_sub(1))?;
    let is_split = inner.iter().all(|field| field.trim().chars().count() <= 1)
        && fields.iter().all(|field| tokens(field).count() <= 1);
    (is_split && fields.len() >= 7).then(|| fields.into_iter().map(Slot::of_field).collect())
}

/// Three boxes between bars with spaces for blanks, where position alone tells the column.
fn aligned_boxes(text: &str) -> Option<Vec<Slot>> {
    let inner = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    let boxes: Vec<_> = inner.split('|').collect();
    let places = match boxes[0].len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let is_aligned = |part: &&str| {
        part.len() == boxes[0].len()
            && part.char_indices().all(|(at, it)| it == ' ' || is_digit(it) && places.contains(&at))
    };
    let cells = |part: &&str| places.map(|place| Slot::of_symbol(part.as_bytes()[place].into()));
    (boxes.len() == 3 && boxes.iter().all(is_aligned))
        .then(|| boxes.iter().flat_map(cells).collect())
}

fn typed_cells(text: &str) -> Option<Vec<Slot>> {
    let symbols: Vec<_> = tokens(text).flat_map(str::chars).collect();
    let words: Vec<_> = tokens(text).map(Slot::of_field).collect();
    let foreign = symbols.iter().filter(|&&symbol| !is_cell(symbol)).count();
    let by_symbol = || symbols.iter().copied().map(Slot::of_symbol).collect();
    if symbols.len() == 9 && foreign <= 1 {
        Some(by_symbol())
    } else if words.len() >= 7
        && words.iter().filter(|word| word.is_word()).count() <= 1
        && !is_grouped_board(text)
    {
        Some(words)
    } else {
        // A short line with a number after it must not add up to a board.
        let mut sizes = tokens(text).map(str::len);
        let is_patchwork =
            symbols.len() == 81 && sizes.next().is_some_and(|n| sizes.any(|m| m != n));
        let has_name = words.iter().any(|word| is_name(word) && word.is_foreign());
        (foreign <= (symbols.len() / 8).max(1)
            && foreign < symbols.len()
            && !is_patchwork
            && !has_name)
            .then(by_symbol)
    }
}

/// A row or a board after `name =` or `name:`, or before a remark.
fn excerpt(text: &str) -> Option<Vec<Slot>> {
    let after = text.rfind(['=', ':']).map(|mark| &text[mark + 1..]);
    let remark = text.find(|symbol| !is_cell(symbol) && !is_separator(symbol));
    let before = remark.and_then(|at| text[..at].rfind(is_separator)).map(|end| &text[..end]);
    [after, before]
        .into_iter()
        .filter_map(|part| typed_cells(part?))
        .find(|slots| matches!(slots.len(), 9 | 81) && !slots.iter().any(Slot::is_word))
}
