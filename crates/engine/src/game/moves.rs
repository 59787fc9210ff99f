//! A move is text that lists what it toggles, such as `e5:40 m5:41,42`.
//!
//! The same text redoes the move and, read backwards, undoes it. History is kept as this text, so
//! that saving costs little and every move played exercises the save format.

use std::fmt::Write;

use super::{
    Origin,
    generic::{Board, Mark, Square},
    marks::{Marks, Word, read_cell},
};
use crate::grid::generic::{Digit, DigitSet};

/// All that a move can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scene<const C: usize> {
    pub board: Board<C>,
    pub marks: Marks<C>,
}

/// The layers of a square, by the letter that names each in a move.
const LAYERS: [(char, Layer); 8] = [
    ('e', Layer::Value(Origin::Entered)),
    ('w', Layer::Value(Origin::Wrong)),
    ('k', Layer::Value(Origin::Confirmed)),
    ('s', Layer::Value(Origin::Solved)),
    ('p', Layer::Colour),
    ('o', Layer::Corner),
    ('c', Layer::Centre),
    ('m', Layer::Masked),
];

#[derive(Clone, Copy)]
enum Layer {
    Value(Origin),
    Colour,
    Corner,
    Centre,
    Masked,
}

impl Layer {
    fn digits<const C: usize>(self, square: Square<C>) -> DigitSet<C> {
        match self {
            Self::Value(origin) => {
                square.digit().filter(|_| square.origin() == Some(origin)).into_iter().collect()
            }
            Self::Colour => square.colour.and_then(Digit::resized).into_iter().collect(),
            Self::Corner => square.corner,
            Self::Centre => square.centre,
            Self::Masked => square.masked,
        }
    }

    /// `None` if another digit or colour is in the way.
    fn toggle<const C: usize>(self, square: &mut Square<C>, digit: Digit<C>) -> Option<()> {
        match self {
            Self::Value(origin) => toggle_slot(&mut square.value, (digit, origin))?,
            Self::Colour => toggle_slot(&mut square.colour, digit.resized()?)?,
            Self::Corner => square.corner ^= DigitSet::only(digit),
            Self::Centre => square.centre ^= DigitSet::only(digit),
            Self::Masked => square.masked ^= DigitSet::only(digit),
        }
        Some(())
    }
}

fn toggle_slot<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
    match slot {
        None => *slot = Some(value),
        Some(held) if *held == value => *slot = None,
        Some(_) => return None,
    }
    Some(())
}

/// The move that leads from one scene to another with the same givens; empty if they are equal.
pub(super) fn between<const C: usize>(before: &Scene<C>, after: &Scene<C>) -> String {
    let (cells, size) = (before.board.topology().cells(), before.board.geometry().size());
    let changed: Vec<_> =
        cells.iter().filter(|&cell| before.board[cell] != after.board[cell]).collect();
    let mut text = String::new();
    // Removals come first, so that a digit leaves its cell before another arrives.
    for (has, lacks) in [(before, after), (after, before)] {
        for &mark in has.marks.all().iter().filter(|mark| !lacks.marks.all().contains(mark)) {
            let _ = write!(text, " {}", Word(mark, size));
        }
        let (has, lacks) = (&has.board, &lacks.board);
        for (letter, layer) in LAYERS {
            for digit in Digit::all() {
                let toggled = changed.iter().filter(|&&cell| {
                    (layer.digits(has[cell]) - layer.digits(lacks[cell])).contains(digit)
                });
                for (position, cell) in toggled.enumerate() {
                    if position == 0 {
                        text.extend([' ', letter, digit.to_char(), ':']);
                    } else {
                        text.push(',');
                    }
                    // Writing to a string cannot fail.
                    let _ = write!(text, "{}", cell.index_on_board(size));
                }
            }
        }
    }
    text.trim_ascii_start().to_owned()
}

/// Whether the move colours a candidate or draws a link.
pub(super) fn has_marks(text: &str) -> bool {
    text.split(' ').any(|word| word.starts_with(|first: char| first.is_ascii_uppercase()))
}

/// The scene after the move, or `None` if the text is not a move that fits this one.
pub(super) fn redo<const C: usize>(scene: &Scene<C>, text: &str) -> Option<Scene<C>> {
    let mut scene = scene.clone();
    text.split_ascii_whitespace().try_for_each(|word| toggle(&mut scene, word))?;
    Some(scene)
}

/// The scene before the move.
pub(super) fn undo<const C: usize>(scene: &Scene<C>, text: &str) -> Option<Scene<C>> {
    let mut scene = scene.clone();
    text.split_ascii_whitespace().rev().try_for_each(|word| toggle(&mut scene, word))?;
    Some(scene)
}

fn toggle<const C: usize>(Scene { board, marks }: &mut Scene<C>, word: &str) -> Option<()> {
    if has_marks(word) {
        return marks.toggle(Mark::read(word, board.topology())?);
    }
    let mut symbols = word.chars();
    let letter = symbols.next()?;
    let (_, layer) = LAYERS.into_iter().find(|&(name, _)| name == letter)?;
    let exists = |&digit: &_| letter == 'p' || board.topology().digits().contains(digit);
    let digit = Digit::from_char(symbols.next()?).filter(exists)?;
    for index in symbols.as_str().strip_prefix(':')?.split(',') {
        let cell = read_cell(index, board.topology())?;
        layer.toggle(&mut board[cell], digit)?;
    }
    Some(())
}
