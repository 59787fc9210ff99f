use std::array;

use glam::{Vec2, vec2};

use super::Quad;
use super::fit::{Bend, Pair, Perspective};
use crate::picture::Plane;

/// Where a board's ten by ten lines cross in the picture, by row and column.
#[derive(Clone)]
pub struct Mesh([[Vec2; 10]; 10]);

impl Mesh {
    pub fn from_fn(crossing: impl Fn(usize, usize) -> Vec2) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| crossing(column, row))))
    }

    /// The flat board in which `quad` runs from line `first` to line `last` both ways.
    pub fn around(quad: &Quad, first: f32, last: f32) -> Option<Self> {
        let places = [vec2(first, first), vec2(last, first), vec2(last, last), vec2(first, last)];
        let pairs: Vec<Pair> = places.into_iter().zip(quad.corners()).collect();
        let flat = Perspective::fit(&pairs)?;
        Some(Self::from_fn(|x, y| flat.map(vec2(x as f32, y as f32))))
    }

    /// The gently bent board that passes near all the pairs.
    pub fn through(pairs: &[Pair]) -> Option<Self> {
        let flat = Perspective::fit(pairs)?;
        let shifts = pairs.iter().map(|&(place, seen)| (place, seen - flat.map(place), 0.2));
        let bend = Bend::fit(shifts)?;
        Some(Self::from_fn(|x, y| {
            let place = vec2(x as f32, y as f32);
            flat.map(place) + bend.at(place)
        }))
    }

    /// The board that the inner crossings alone suggest.
    pub fn relaxed(&self) -> Option<Self> {
        let places = (2..8).flat_map(|y| (2..8).map(move |x| vec2(x as f32, y as f32)));
        Self::through(&places.map(|place| (place, self.map(place))).collect::<Vec<_>>())
    }

    /// Where a place on the board, in cells from its top left, is seen. It may lie off the board.
    pub fn map(&self, place: Vec2) -> Vec2 {
        let (column, row) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let along =
            |line: &[Vec2; 10]| line[column].lerp(line[column + 1], place.x - column as f32);
        along(&self.0[row]).lerp(along(&self.0[row + 1]), place.y - row as f32)
    }

    /// Clockwise from the board's top left.
    pub fn corners(&self) -> [Vec2; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    pub fn middle(&self) -> Vec2 {
        self.map(Vec2::splat(4.5))
    }

    /// A typical cell's side, in pixels.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).perp_dot(d - b) / 2.0).max(0.0).sqrt() / 9.0
    }

    /// Whether every crossing of the two lies within `cells` of its counterpart.
    pub fn is_near(&self, other: &Self, cells: f32) -> bool {
        let reach = cells * self.pitch();
        let mut crossings = self.0.as_flattened().iter().zip(other.0.as_flattened());
        crossings.all(|(ours, theirs)| ours.distance(*theirs) < reach)
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self::from_fn(|x, y| self.0[y][x] * factor)
    }

    /// The mesh whose straightened picture is this one's, turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|x, y| self.0[9 - x][y])
    }

    /// The board with `pitch` pixels to a cell, and `margin` pixels of its surroundings.
    pub fn straighten(&self, grey: &Plane, pitch: usize, margin: usize) -> Plane {
        // Hairlines would fall between the samples of a much larger picture.
        let detail = ((self.pitch() / pitch as f32 + 0.6) as usize).clamp(1, 4);
        let side = (9 * pitch + 2 * margin) * detail;
        let place =
            |pixel: usize| ((pixel as f32 + 0.5) / detail as f32 - margin as f32) / pitch as f32;
        Plane::from_fn(side, side, |x, y| grey.at(self.map(vec2(place(x), place(y)))))
            .shrunk(detail)
    }
}
