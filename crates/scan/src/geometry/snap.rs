//! Pulls a guessed mesh onto the lines in the picture, and measures how well it then fits.

use std::array;

use glam::{Vec2, Vec2Swizzles, vec2};

use super::Mesh;
use super::fit::Bend;
use super::ridges::{Line, MARGIN, PIECES, PITCH, Piece, Ridges};
use crate::picture::Plane;

pub struct Fit {
    pub mesh: Mesh,
    /// From about 1, where all twenty lines show and stop at the frame, down to 0 or less.
    pub quality: f32,
}

pub fn snap(guess: &Mesh, grey: &Plane) -> Option<Fit> {
    let board = guess.straighten(grey, PITCH, MARGIN);
    let sideways = board.transposed();
    // Sampling repeats the picture's edge, which would make any line that reaches it run on.
    let is_seen = |place: Vec2| grey.contains(guess.map(place));
    let sides = [vec2(-0.6, 4.5), vec2(9.6, 4.5)];
    let [dark, light] = [1.0, -1.0].map(|sign| {
        [
            Lines::follow(&board, sign, sides.map(is_seen)),
            Lines::follow(&sideways, sign, sides.map(|side| is_seen(side.yx()))),
        ]
    });
    let quality = |[rows, columns]: &[Lines; 2]| {
        rows.quality.min(columns.quality).midpoint(rows.quality.midpoint(columns.quality))
    };
    // The paper beside a dark line is itself a faint light ridge.
    let weight =
        |lines: &[Lines; 2]| quality(lines) * (lines[0].strength + lines[1].strength).sqrt();
    let lines = if weight(&dark) >= weight(&light) { dark } else { light };
    let (down, across) = (lines[0].shifts()?, lines[1].shifts()?);
    let mesh =
        Mesh::from_fn(|x, y| guess.map(vec2(x as f32 + across[x][y], y as f32 + down[y][x])));
    Some(Fit { mesh, quality: quality(&lines) })
}

/// The ten horizontal lines of a straightened board.
struct Lines {
    pieces: [Line; 10],
    strength: f32,
    quality: f32,
}

impl Lines {
    /// `sign` is 1 for dark lines and -1 for light ones.
    fn follow(board: &Plane, sign: f32, sees_beyond: [bool; 2]) -> Self {
        let ridges = Ridges::new(board, sign);
        let mut lines = ridges.lines();
        let overruns = [(0, -1), (PIECES - 1, 1)].map(|end| overrun(&ridges, &lines, end));
        let overrun = (0..2).filter(|&side| sees_beyond[side]).map(|side| overruns[side]);
        let quality = presence(&lines)
            - 0.3 * shortfall(&lines)
            - 0.6 * overrun.fold(0.0, f32::max)
            - stretch(&ridges, &lines);
        // What was traced where there is no frame is only the outer cells' digits.
        for frame in [0, 9] {
            if clarity(&lines[frame]) < 0.6 {
                lines[frame] = Line::default();
            }
        }
        Self { pieces: lines, strength: ridges.strength, quality }
    }

    /// Each line's shift at each crossing. A smooth bend stands in where a line is lost or has
    /// strayed onto a digit.
    fn shifts(&self) -> Option<[[f32; 10]; 10]> {
        let samples = || {
            (0..10)
                .flat_map(|line| (0..PIECES).map(move |piece| (line, piece)))
                .map(|(line, piece)| (place_of(line, piece), self.pieces[line][piece]))
        };
        let trust = |bend: &Bend, place: Vec2, piece: Piece| {
            piece.clarity / (1.0 + ((piece.shift - bend.at(place).x) / 0.12).powi(4))
        };
        let mut bend = Bend::fit(
            samples().map(|(place, piece)| (place, Vec2::X * piece.shift, piece.clarity)),
        )?;
        for _ in 0..2 {
            bend =
                Bend::fit(samples().map(|(place, piece)| {
                    (place, Vec2::X * piece.shift, trust(&bend, place, piece))
                }))?;
        }
        Some(array::from_fn(|line| {
            array::from_fn(|crossing| {
                let (mut sum, mut total) = (0.0, 0.3);
                for index in (2 * crossing).saturating_sub(2)..(2 * crossing + 2).min(PIECES) {
                    let (place, piece) = (place_of(line, index), self.pieces[line][index]);
                    let weight = trust(&bend, place, piece);
                    sum += weight * (piece.shift - bend.at(place).x);
                    total += weight;
                }
                bend.at(vec2(crossing as f32, line as f32)).x + sum / total
            })
        }))
    }
}

/// Many apps draw no frame, so it counts for less, but every inner line must show.
fn presence(lines: &[Line; 10]) -> f32 {
    let [top, inner @ .., bottom] = lines.each_ref().map(|line| clarity(line));
    let weakest = inner.into_iter().fold(1.0, f32::min);
    0.6 * mean(inner.into_iter()) + 0.25 * weakest + 0.15 * top.midpoint(bottom)
}

/// Lines that stop short of an edge mean that the guess hangs over the board's side.
fn shortfall(lines: &[Line; 10]) -> f32 {
    let inner = &lines[1..9];
    // A whole cell, since on a frameless board a pixel's error already loses the last piece.
    let reach = |first: usize| mean(inner.iter().map(|line| clarity(&line[first..first + 2])));
    (mean(inner.iter().map(|line| clarity(line))) - reach(0).min(reach(PIECES - 2))).max(0.0)
}

/// Lines that run on past their `end` belong to a crossword or to squared paper. After a gap, they
/// belong to the next puzzle on the page.
fn overrun(ridges: &Ridges, lines: &[Line; 10], (end, outwards): (usize, isize)) -> f32 {
    let beyond = |line: usize, down: f32| {
        let down = line as f32 + down + lines[line][end].shift;
        let at = |steps: isize| ridges.clarity_at(end as isize + steps * outwards, down);
        at(1).min(at(2))
    };
    // Grain and text show between the lines just as much.
    mean((1..9).map(|line| beyond(line, 0.0) - beyond(line, 0.5)))
}

/// A line through the middle of a row means that the guess is stretched over smaller cells.
fn stretch(ridges: &Ridges, lines: &[Line; 10]) -> f32 {
    let crossing = |row: usize, down: f32| {
        mean((0..PIECES).map(|piece| {
            let (above, below) = (lines[row][piece].shift, lines[row + 1][piece].shift);
            ridges.clarity_at(piece as isize, row as f32 + above + down * (1.0 + below - above))
        }))
    };
    let is_crossed =
        |&row: &usize| [0.3, 0.4, 0.5, 0.6, 0.7].iter().any(|&down| crossing(row, down) > 0.8);
    (0..9).filter(is_crossed).count() as f32 / 9.0
}

fn clarity(pieces: &[Piece]) -> f32 {
    mean(pieces.iter().map(|piece| piece.clarity))
}

/// The middle of a piece, in cells along its line and down the board.
fn place_of(line: usize, piece: usize) -> Vec2 {
    vec2((piece as f32 + 0.5) * 9.0 / PIECES as f32, line as f32)
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}
