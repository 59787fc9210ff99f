//! Version 1 of a link's data. Links are out in the world: any change here needs a new version.

use serde::{Deserialize, Serialize};

use super::SharedGame;
use crate::{
    game::{Board, Origin, Square, Tally},
    grid::{Cell, CellSet, Digit, DigitSet},
};

const ORIGINS: [Origin; 5] =
    [Origin::Given, Origin::Entered, Origin::Wrong, Origin::Confirmed, Origin::Solved];

#[derive(Serialize, Deserialize)]
pub(super) struct Wire {
    seconds: u32,
    hints: u32,
    mistakes: u32,
    solves: u32,
    /// The digit, plus ten times its origin's place in [`ORIGINS`].
    values: Layer,
    corner: Layer,
    centre: Layer,
    masked: Layer,
    colours: Layer,
}

/// A number for each cell. Zeros are left out, so a feature that a game does not use costs nothing.
#[derive(Serialize, Deserialize)]
struct Layer {
    cells: u128,
    numbers: Vec<u16>,
}

impl From<&SharedGame> for Wire {
    fn from(SharedGame { board, tally }: &SharedGame) -> Self {
        Self {
            seconds: (tally.millis / 1000).try_into().unwrap_or(u32::MAX),
            hints: tally.hints,
            mistakes: tally.mistakes,
            solves: tally.solves,
            values: Layer::new(board, |square| square.value.map_or(0, value_number)),
            corner: Layer::new(board, |square| square.corner.bits()),
            centre: Layer::new(board, |square| square.centre.bits()),
            masked: Layer::new(board, |square| square.masked.bits()),
            colours: Layer::new(board, |square| square.colour.map_or(0, Digit::get).into()),
        }
    }
}

impl Wire {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("integers and vectors of them always encode")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (wire, rest) = postcard::take_from_bytes(bytes).ok()?;
        rest.is_empty().then_some(wire)
    }

    pub fn to_game(&self) -> Option<SharedGame> {
        let mut board = Board::default();
        self.values.apply(&mut board, value, |square, value| square.value = Some(value))?;
        self.corner.apply(&mut board, notes, |square, notes| square.corner = notes)?;
        self.centre.apply(&mut board, notes, |square, notes| square.centre = notes)?;
        self.masked.apply(&mut board, notes, |square, notes| square.masked = notes)?;
        self.colours.apply(&mut board, digit, |square, colour| square.colour = Some(colour))?;
        let Self { seconds, hints, mistakes, solves, .. } = *self;
        let tally = Tally { millis: u64::from(seconds) * 1000, hints, mistakes, solves };
        board.locked().clashes().is_empty().then_some(SharedGame { board, tally })
    }
}

impl Layer {
    fn new(board: &Board, number: impl Fn(Square) -> u16) -> Self {
        let cells = board.cells_where(|square| number(square) != 0);
        Self {
            cells: cells.bits(),
            numbers: cells.iter().map(|cell| number(board[cell])).collect(),
        }
    }

    /// Fails if the layer is not one that [`Self::new`] could have made.
    fn apply<T>(
        &self,
        board: &mut Board,
        decode: fn(u16) -> Option<T>,
        store: fn(&mut Square, T),
    ) -> Option<()> {
        let cells = CellSet::from_bits(self.cells);
        if self.cells >> Cell::COUNT != 0 || cells.len() != self.numbers.len() {
            return None;
        }
        for (cell, &number) in cells.iter().zip(&self.numbers) {
            store(&mut board[cell], decode(number)?);
        }
        Some(())
    }
}

fn value_number((digit, origin): (Digit, Origin)) -> u16 {
    let place = ORIGINS.iter().take_while(|&&other| other != origin).count();
    u16::from(digit.get()) + 10 * place as u16
}

fn value(number: u16) -> Option<(Digit, Origin)> {
    Some((digit(number % 10)?, *ORIGINS.get(usize::from(number / 10))?))
}

fn digit(number: u16) -> Option<Digit> {
    Digit::new(number.try_into().ok()?)
}

fn notes(number: u16) -> Option<DigitSet> {
    (1..=DigitSet::ALL.bits()).contains(&number).then(|| DigitSet::from_bits(number))
}
