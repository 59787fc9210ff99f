//! Links to games: what they keep, what they refuse, and that old ones still open.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ninefold_engine::{
    game::{Board, Origin, Square, Tally},
    grid::{Cell, Digit, DigitSet, Grid},
    link::{LinkError, SharedGame},
};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

const PUZZLE: &str =
    ".34.72.89....19.5..2.53.4.6..37..8.5.4.....6.6.7..13..4.6.25.3..8.16....27.39.61.";
const SOLUTION: &str =
    "534672189768419253921538476193746825842953761657281394416825937389167542275394618";

/// [`sample`] in version 1. Never edit it: links like it must open for ever.
const FROZEN: &str = "g=1.8gUCAwG_x6WrpoWqpq2a7A4qDwMEFQcCCAklAQkFAgUDBAYDBwgFBAYGBwEDBAYCBQMIAQYCBwMJBgEwgAgBoAKACAExgAgBEIAIAQQ.b0c634e3";

/// A game that uses everything that a square can hold.
fn sample() -> SharedGame {
    let mut board = Board::new(&PUZZLE.parse().unwrap());
    for (row, column, digit, origin) in [
        (0, 0, 5, Origin::Entered),
        (0, 3, 1, Origin::Wrong),
        (1, 0, 7, Origin::Confirmed),
        (8, 8, 8, Origin::Solved),
    ] {
        board[Cell::at(row, column)].value = Digit::new(digit).map(|digit| (digit, origin));
    }
    board[Cell::at(1, 1)] = Square {
        value: None,
        corner: DigitSet::from_bits(0b1_0010_0000),
        centre: DigitSet::from_bits(0b0_0011_0001),
        masked: DigitSet::from_bits(0b0_0001_0000),
        colour: Digit::new(4),
    };
    SharedGame { board, tally: Tally { millis: 754_000, hints: 2, mistakes: 3, solves: 1 } }
}

/// A fragment with a true checksum, whatever its data.
fn sealed(bytes: &[u8]) -> String {
    let data = BASE64_URL_SAFE_NO_PAD.encode(bytes);
    format!("g=1.{data}.{:08x}", crc32fast::hash(data.as_bytes()))
}

fn game_of(squares: impl IntoIterator<Item = Square>, tally: Tally) -> SharedGame {
    let solution: Grid = SOLUTION.parse().unwrap();
    let mut board = Board::default();
    for ((cell, right), mut square) in solution.digits().zip(squares) {
        square.value = square
            .value
            .map(|(digit, origin)| (if origin.is_locked() { right } else { digit }, origin));
        board[cell] = square;
    }
    SharedGame { board, tally }
}

#[test]
fn version_1_is_frozen() {
    assert_eq!(sample().to_fragment(), FROZEN);
    assert_eq!(SharedGame::from_fragment(FROZEN), Ok(sample()));
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for end in "g=".len()..FROZEN.len() {
        assert_eq!(SharedGame::from_fragment(&FROZEN[..end]), Err(LinkError::CutShort), "{end}");
    }
}

#[test]
fn no_change_of_one_character_goes_unnoticed() {
    for (index, original) in FROZEN.char_indices() {
        for symbol in ('!'..='~').chain(['é']).filter(|&symbol| symbol != original) {
            let changed = format!("{}{symbol}{}", &FROZEN[..index], &FROZEN[index + 1..]);
            assert!(SharedGame::from_fragment(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn punctuation_after_a_link_is_ignored() {
    assert_eq!(SharedGame::from_fragment(&format!("{FROZEN}).")), Ok(sample()));
}

#[test]
fn refusals_name_their_cause() {
    let mut clashing = sample();
    clashing.board[Cell::FIRST] = clashing.board[Cell::at(0, 1)];
    for (fragment, error) in [
        ("top", LinkError::NoGame),
        ("g=2.anything", LinkError::Newer),
        ("g=x.y.z", LinkError::Damaged),
        (&clashing.to_fragment(), LinkError::Damaged),
        (&sealed(&[0; 5000]), LinkError::Damaged),
        // Two cells with one value, a digit 0, a sixth origin, a note 10, and a byte too many.
        (&sealed(&[0, 0, 0, 0, 3, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0]), LinkError::Damaged),
        (&sealed(&[0, 0, 0, 0, 1, 1, 10, 0, 0, 0, 0, 0, 0, 0, 0]), LinkError::Damaged),
        (&sealed(&[0, 0, 0, 0, 1, 1, 51, 0, 0, 0, 0, 0, 0, 0, 0]), LinkError::Damaged),
        (&sealed(&[0, 0, 0, 0, 0, 0, 1, 1, 0x80, 4, 0, 0, 0, 0, 0, 0]), LinkError::Damaged),
        (&sealed(&[0; 15]), LinkError::Damaged),
    ] {
        assert_eq!(SharedGame::from_fragment(fragment), Err(error), "{fragment}");
    }
    assert!(SharedGame::from_fragment(&sealed(&[0; 14])).is_ok());
}

#[test]
fn the_fullest_game_takes_1000_characters_at_most() {
    let (nine, all) = (Digit::new(9).unwrap(), DigitSet::ALL);
    let value = Some((nine, Origin::Wrong));
    let square = Square { value, corner: all, centre: all, masked: all, colour: Some(nine) };
    let tally = Tally { millis: u64::MAX, hints: u32::MAX, mistakes: u32::MAX, solves: u32::MAX };
    let length = game_of([square; 81], tally).to_fragment().len();
    assert!(length <= 1000, "{length}");
}

fn squares() -> impl Strategy<Value = Square> {
    let digit = || select(Digit::all().collect::<Vec<_>>());
    let notes = || prop_oneof![Just(0), 0..512_u16].prop_map(DigitSet::from_bits);
    let origin =
        select(&[Origin::Given, Origin::Entered, Origin::Wrong, Origin::Confirmed, Origin::Solved]);
    (option::of((digit(), origin)), notes(), notes(), notes(), option::of(digit())).prop_map(
        |(value, corner, centre, masked, colour)| Square { value, corner, centre, masked, colour },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_survives_a_link(squares in vec(squares(), 81), numbers: [u32; 4]) {
        let [seconds, hints, mistakes, solves] = numbers;
        let game = game_of(squares, Tally { millis: u64::from(seconds) * 1000, hints, mistakes, solves });
        prop_assert_eq!(SharedGame::from_fragment(&game.to_fragment()), Ok(game));
    }
}
