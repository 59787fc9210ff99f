use glam::{Vec2, vec2};

use crate::picture::Plane;

/// Ink fainter than this does not join two shapes.
const INK: f32 = 0.5;

/// A digit without its cell's lines and specks.
pub struct Glyph {
    ink: Plane,
    pub corner: Vec2,
    pub size: Vec2,
}

impl Glyph {
    pub fn isolate(ink: Plane) -> Option<Self> {
        let span = ink.width as f32;
        let mut seen = vec![false; ink.values.len()];
        let is_digit = |shape: &Vec<Vec2>| {
            let (low, high) = bounds(shape);
            let is_central = (low.midpoint(high) - span / 2.0).abs().max_element() < 0.25 * span;
            shape.len() > 12 && is_central && (high - low).max_element() < 0.8 * span
        };
        let shapes = (0..seen.len()).map(|start| flood(&ink, start, &mut seen));
        let (low, high) = bounds(&shapes.filter(is_digit).flatten().collect::<Vec<_>>());
        let size = high - low + 1.0;
        (size.y > 0.25 * span).then_some(Self { ink, corner: low, size })
    }

    /// `point` is in heights of the digit, from its top left.
    pub fn at(&self, point: Vec2) -> f32 {
        let point = point * self.size.y;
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
