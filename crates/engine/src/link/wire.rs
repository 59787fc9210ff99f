//! A link's data. Links are out in the world: any change here needs a new version.
//!
//! Version 1 holds a classic game. Version 2 begins with the rules, and has room for 256 cells and
//! for digits up to 16.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    game::{
        Colour, Origin, Tally,
        generic::{Board, Square},
    },
    grid::generic::{Digit, DigitSet},
    puzzle::{Setup, Sketch},
};

const ORIGINS: [Origin; 5] =
    [Origin::Given, Origin::Entered, Origin::Wrong, Origin::Confirmed, Origin::Solved];

/// `M` is a mask of cells: a word for version 1, and two for version 2.
#[derive(Serialize, Deserialize)]
struct Wire<M> {
    seconds: u32,
    hints: u32,
    mistakes: u32,
    solves: u32,
    /// The digit, plus [`Mask::RADIX`] times its origin's place in [`ORIGINS`].
    values: Layer<M>,
    corner: Layer<M>,
    centre: Layer<M>,
    masked: Layer<M>,
    colours: Layer<M>,
}

/// A number for each cell. Zeros are left out, so a feature that a game does not use costs nothing.
#[derive(Serialize, Deserialize)]
struct Layer<M> {
    cells: M,
    numbers: Vec<u16>,
}

trait Mask: Copy + Default + AsMut<[u128]> + Serialize + DeserializeOwned {
    const RADIX: u16;
}

impl Mask for [u128; 1] {
    const RADIX: u16 = 10;
}

impl Mask for [u128; 2] {
    const RADIX: u16 = 20;
}

pub(super) fn write<const C: usize>(board: &Board<C>, tally: Tally) -> Vec<u8> {
    let bytes = if board.geometry().is_classic() {
        postcard::to_allocvec(&Wire::<[u128; 1]>::new(board, tally))
    } else {
        postcard::to_allocvec(&(board.geometry().sketch(), Wire::<[u128; 2]>::new(board, tally)))
    };
    bytes.expect("text, integers and vectors of them always encode")
}

pub(super) fn read<const C: usize>(bytes: &[u8], is_classic: bool) -> Option<(Board<C>, Tally)> {
    if is_classic {
        return whole::<Wire<[u128; 1]>>(bytes)?.fill(Board::default());
    }
    let (rules, wire): (Sketch, Wire<[u128; 2]>) = whole(bytes)?;
    wire.fill(Board::of(&Setup::empty(rules.check().ok()?))?)
}

fn whole<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(value)
}

impl<M: Mask> Wire<M> {
    fn new<const C: usize>(board: &Board<C>, tally: Tally) -> Self {
        let value = |(digit, origin): (Digit<C>, Origin)| {
            let place = ORIGINS.iter().take_while(|&&other| other != origin).count();
            u16::from(digit.get()) + M::RADIX * place as u16
        };
        Self {
            seconds: (tally.millis / 1000).try_into().unwrap_or(u32::MAX),
            hints: tally.hints,
            mistakes: tally.mistakes,
            solves: tally.solves,
            values: Layer::new(board, |square| square.value.map_or(0, value)),
            corner: Layer::new(board, |square| square.corner.bits()),
            centre: Layer::new(board, |square| square.centre.bits()),
            masked: Layer::new(board, |square| square.masked.bits()),
            colours: Layer::new(board, |square| square.colour.map_or(0, Colour::get).into()),
        }
    }

    fn fill<const C: usize>(&self, mut board: Board<C>) -> Option<(Board<C>, Tally)> {
        let value = |number: u16| {
            Some((digit(number % M::RADIX)?, *ORIGINS.get(usize::from(number / M::RADIX))?))
        };
        self.values.apply(&mut board, value, |square, value| square.value = Some(value))?;
        self.corner.apply(&mut board, notes, |square, notes| square.corner = notes)?;
        self.centre.apply(&mut board, notes, |square, notes| square.centre = notes)?;
        self.masked.apply(&mut board, notes, |square, notes| square.masked = notes)?;
        self.colours.apply(&mut board, digit, |square, colour| square.colour = Some(colour))?;
        let Self { seconds, hints, mistakes, solves, .. } = *self;
        let tally = Tally { millis: u64::from(seconds) * 1000, hints, mistakes, solves };
        let is_sound = board.is_in_bounds() && board.topology().clashes(&board.locked()).is_empty();
        is_sound.then_some((board, tally))
    }
}

impl<M: Mask> Layer<M> {
    fn new<const C: usize>(board: &Board<C>, number: impl Fn(Square<C>) -> u16) -> Self {
        let mut layer = Self { cells: M::default(), numbers: Vec::new() };
        let numbers = board.topology().cells().iter().map(|cell| number(board[cell]));
        for (index, number) in numbers.enumerate().filter(|&(_, number)| number != 0) {
            layer.cells.as_mut()[index / 128] |= 1 << (index % 128);
            layer.numbers.push(number);
        }
        layer
    }

    /// Fails if the layer is not one that [`Self::new`] could have made.
    fn apply<T, const C: usize>(
        &self,
        board: &mut Board<C>,
        decode: fn(u16) -> Option<T>,
        store: fn(&mut Square<C>, T),
    ) -> Option<()> {
        let (mut mask, mut numbers) = (self.cells, self.numbers.iter());
        for (index, cell) in board.topology().cells().iter().enumerate() {
            let (word, bit) = (&mut mask.as_mut()[index / 128], 1 << (index % 128));
            if *word & bit != 0 {
                *word ^= bit;
                store(&mut board[cell], decode(*numbers.next()?)?);
            }
        }
        (numbers.len() == 0 && mask.as_mut().iter().all(|&word| word == 0)).then_some(())
    }
}

fn digit<const C: usize>(number: u16) -> Option<Digit<C>> {
    Digit::new(number.try_into().ok()?)
}

fn notes<const C: usize>(number: u16) -> Option<DigitSet<C>> {
    (1..=DigitSet::<C>::ALL.bits()).contains(&number).then(|| DigitSet::from_bits(number))
}
