//! Printed digits, cleaned and set in lines of text, so that Tesseract reads a board in one call.

use glam::{Vec2, vec2};
use ninefold_engine::grid::{Cell, Digit};

use crate::picture::Plane;

const DIGIT_HEIGHT: f32 = 28.0;
const LINE_HEIGHT: usize = 56;
const GAP: f32 = 7.0;
const BORDER: f32 = 16.0;
const DIGITS_IN_A_LINE: usize = 14;
/// Ink fainter than this does not join two shapes.
const INK: f32 = 0.5;

/// A character that Tesseract found in the strips.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    pub text: char,
    /// From 0 to 1.
    pub confidence: f32,
    pub x: f32,
    pub y: f32,
}

pub(crate) struct Strips {
    lines: Vec<Vec<Slot>>,
}

struct Slot {
    cell: Cell,
    glyph: Glyph,
    left: f32,
}

impl Strips {
    pub fn pack(cells: impl Iterator<Item = (Cell, Plane)>) -> Self {
        let glyphs: Vec<_> =
            cells.filter_map(|(cell, ink)| Some((cell, Glyph::isolate(ink)?))).collect();
        // Lines are equally full, because Tesseract drops a line of one or two characters.
        let count = glyphs.len().div_ceil(DIGITS_IN_A_LINE);
        let mut lines: Vec<Vec<Slot>> = (0..count).map(|_| Vec::new()).collect();
        for (index, (cell, glyph)) in glyphs.into_iter().enumerate() {
            let line = &mut lines[index % count];
            let left = line.last().map_or(BORDER, |slot| slot.right() + GAP);
            line.push(Slot { cell, glyph, left });
        }
        Self { lines }
    }

    /// Ink from 0 to 1, or `None` if there are no digits.
    pub fn draw(&self) -> Option<Plane> {
        let width = self.lines.iter().flatten().map(Slot::right).reduce(f32::max)? + BORDER;
        Some(Plane::from_fn(width as usize, self.lines.len() * LINE_HEIGHT, |x, y| {
            let top = (LINE_HEIGHT as f32 - DIGIT_HEIGHT) / 2.0;
            let point = vec2(x as f32, (y % LINE_HEIGHT) as f32 - top) + 0.5;
            let slot =
                self.lines[y / LINE_HEIGHT].iter().find(|slot| point.x < slot.right() + GAP / 2.0);
            slot.map_or(0.0, |slot| slot.glyph.at(point - vec2(slot.left, 0.0)))
        }))
    }

    /// The cell, digit and confidence of each symbol that belongs to a cell beyond doubt.
    pub fn assign(&self, symbols: &[Symbol]) -> Vec<(Cell, Digit, f32)> {
        let mut found = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let symbols: Vec<&Symbol> =
                symbols.iter().filter(|symbol| symbol.y as usize / LINE_HEIGHT == index).collect();
            for (order, slot) in line.iter().enumerate() {
                // Tesseract's boxes are rough, so order is the better guide when none is missing.
                let over: Vec<&Symbol> = if symbols.len() == line.len() {
                    vec![symbols[order]]
                } else {
                    symbols.iter().copied().filter(|symbol| slot.is_under(symbol.x)).collect()
                };
                if let [symbol] = over[..] {
                    found.extend(
                        Digit::from_char(symbol.text)
                            .map(|digit| (slot.cell, digit, symbol.confidence)),
                    );
                }
            }
        }
        found
    }
}

impl Slot {
    fn right(&self) -> f32 {
        self.left + self.glyph.size.x / self.glyph.size.y * DIGIT_HEIGHT
    }

    fn is_under(&self, x: f32) -> bool {
        (x - self.left.midpoint(self.right())).abs() < DIGIT_HEIGHT / 7.0
    }
}

/// A digit without its cell's lines and specks.
struct Glyph {
    ink: Plane,
    corner: Vec2,
    size: Vec2,
}

impl Glyph {
    fn isolate(ink: Plane) -> Option<Self> {
        let side = ink.width as f32;
        let mut seen = vec![false; ink.values.len()];
        let is_digit = |shape: &Vec<Vec2>| {
            let (low, high) = bounds(shape);
            let is_central = (low.midpoint(high) - side / 2.0).abs().max_element() < 0.25 * side;
            shape.len() > 12 && is_central && (high - low).max_element() < 0.8 * side
        };
        let shapes = (0..seen.len()).map(|start| flood(&ink, start, &mut seen));
        let (low, high) = bounds(&shapes.filter(is_digit).flatten().collect::<Vec<_>>());
        let size = high - low + 1.0;
        (size.y > 0.25 * side).then_some(Self { ink, corner: low, size })
    }

    /// `point` is in the strip's pixels from the digit's top left.
    fn at(&self, point: Vec2) -> f32 {
        let point = point * self.size.y / DIGIT_HEIGHT;
        if point.min_element() < -1.0 || (point - self.size).max_element() > 1.0 {
            return 0.0;
        }
        ((self.ink.at(self.corner + point) - INK) * 2.5 + 0.5).clamp(0.0, 1.0)
    }
}

/// The inked pixels connected to `start` that have not been seen yet.
fn flood(ink: &Plane, start: usize, seen: &mut [bool]) -> Vec<Vec2> {
    let mut shape = Vec::new();
    if seen[start] || ink.values[start] < INK {
        return shape;
    }
    let mut pending = vec![(start % ink.width, start / ink.width)];
    while let Some((x, y)) = pending.pop() {
        if x < ink.width && y < ink.height && ink.get(x, y) >= INK && !seen[y * ink.width + x] {
            seen[y * ink.width + x] = true;
            shape.push(vec2(x as f32, y as f32));
            pending.extend([
                (x + 1, y),
                (x, y + 1),
                (x.wrapping_sub(1), y),
                (x, y.wrapping_sub(1)),
            ]);
        }
    }
    shape
}

fn bounds(points: &[Vec2]) -> (Vec2, Vec2) {
    points
        .iter()
        .fold((Vec2::MAX, Vec2::ZERO), |(low, high), &point| (low.min(point), high.max(point)))
}
