//! Draws boards without a font, as a function from a place on the page to its ink.

use glam::{Vec2, vec2};
use ninefold_scan::{Picture, Quad};

pub const SIDE: usize = 520;

/// Each digit is straight strokes through points "xy" on a 10x10 grid.
const DIGITS: [&str; 9] = [
    "32 50 59",
    "22 31 50 71 73 29 89",
    "21 40 60 72 63 44 65 77 68 49 28",
    "69 60 16 86",
    "70 30 24 54 75 77 59 39 28",
    "70 50 31 24 27 38 59 78 76 64 44 26",
    "20 80 49",
    "54 33 31 50 71 73 54 26 28 49 69 88 86 54",
    "73 55 35 23 21 40 60 72 75 68 49 29",
];

/// Whether there is ink at `place`, in cells from the top left of a ruled square of `span` cells.
pub fn is_inked(board: &str, span: f32, place: Vec2) -> bool {
    if place.min_element() < -0.05 || place.max_element() > span + 0.05 {
        return false;
    }
    let is_ruled =
        |at: f32| (at - at.round()).abs() < if at.round() % 3.0 == 0.0 { 0.05 } else { 0.02 };
    if is_ruled(place.x) || is_ruled(place.y) {
        return true;
    }
    let symbol = board.as_bytes()[place.y as usize % 9 * 9 + place.x as usize % 9];
    let Some(digit) = char::from(symbol).to_digit(10) else { return false };
    let points = DIGITS[digit as usize - 1].split(' ').map(|point| {
        let [x, y] = [0, 1].map(|axis| f32::from(point.as_bytes()[axis] - b'0'));
        (vec2(x, y) - vec2(5.0, 4.5)) * 0.06 + 0.5
    });
    points.clone().zip(points.skip(1)).any(|(from, to)| {
        let (offset, stroke) = (place.fract() - from, to - from);
        offset.distance(stroke * (offset.dot(stroke) / stroke.length_squared()).clamp(0.0, 1.0))
            < 0.04
    })
}

/// `grey` takes a point in pixels.
pub fn picture(grey: impl Fn(Vec2) -> u8) -> Picture {
    let pixels = (0..SIDE * SIDE).flat_map(|index| {
        let grey = grey(vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5);
        [grey, grey, grey, 255]
    });
    Picture::new(pixels.collect(), SIDE, SIDE).unwrap()
}

pub fn square(corner: Vec2, side: f32) -> Quad {
    Quad::new([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| (corner + unit * side).into()))
        .unwrap()
}
