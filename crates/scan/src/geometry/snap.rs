//! Pulls a guessed mesh onto the lines in the picture, and measures how well it then fits.

use std::array;

use glam::{Vec2, Vec2Swizzles, vec2};

use super::Mesh;
use super::fit::Bend;
use crate::picture::{Plane, quantile};

/// Pixels to a cell, in the straightened picture.
const PITCH: usize = 20;
/// How far a line may move in one snap, in those pixels.
const REACH: usize = 8;
const OFFSETS: usize = 2 * REACH + 1;
/// The distance from a line at which the paper on either side is sampled.
const FLANK: usize = 3;
const MARGIN: usize = PITCH;
/// A line is followed in pieces half a cell long.
const PIECE: usize = PITCH / 2;
const PIECES: usize = 18;
/// Grey levels below which a ridge is only noise.
const FAINTEST: f32 = 2.0;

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

/// A piece of a line: how far it lies from the guess, in cells, and how clearly it shows, up to 1.
#[derive(Clone, Copy)]
struct Piece {
    shift: f32,
    clarity: f32,
}

/// The ten horizontal lines of a straightened board.
struct Lines {
    pieces: [[Piece; PIECES]; 10],
    strength: f32,
    quality: f32,
}

impl Lines {
    /// `sign` is 1 for dark lines and -1 for light ones.
    fn follow(board: &Plane, sign: f32, sees_beyond: [bool; 2]) -> Self {
        let ridges = ridges(board, sign);
        let near = |line: usize, piece: usize| -> [f32; OFFSETS] {
            array::from_fn(|offset| {
                ridges.get(piece + MARGIN / PIECE, MARGIN + line * PITCH + offset - REACH)
            })
        };
        let peaks = (0..10 * PIECES)
            .map(|index| near(index / PIECES, index % PIECES).into_iter().fold(0.0, f32::max));
        let strength = quantile(peaks, 0.4).max(FAINTEST);
        let mut pieces: [[Piece; PIECES]; 10] =
            array::from_fn(|line| trace(&array::from_fn(|piece| near(line, piece)), strength));

        let clarity = |piece: usize, y: f32| {
            let y = (MARGIN as f32 + y * PITCH as f32) as usize;
            clarity((y - 1..=y + 1).map(|y| ridges.get(piece, y)).fold(0.0, f32::max), strength)
        };
        let shown = pieces.map(|line| mean(line.iter().map(|piece| piece.clarity)));
        // Many apps draw no frame, so it counts for less, but every inner line must show.
        let inner = &shown[1..9];
        let weakest = inner.iter().copied().fold(1.0, f32::min);
        let found =
            0.6 * mean(inner.iter().copied()) + 0.25 * weakest + 0.15 * shown[0].midpoint(shown[9]);
        // Lines that stop short of an edge mean that the guess hangs over the board's side.
        let reach = |piece: usize| mean((1..9).map(|line| pieces[line][piece].clarity));
        let short = (mean(inner.iter().copied()) - reach(0).min(reach(PIECES - 1))).max(0.0);
        // Lines that run on belong to a crossword or to squared paper. After a gap, they belong to
        // the next puzzle on the page.
        let beyond = |side: usize| {
            let last = ridges.width - 1;
            let (near, far, end) = [(1, 0, 0), (last - 1, last, PIECES - 1)][side];
            let at = |line: usize, down: f32| {
                let y = line as f32 + down + pieces[line][end].shift;
                clarity(near, y).min(clarity(far, y))
            };
            // Grain and text show between the lines just as much.
            let running = mean((1..9).map(|line| at(line, 0.0) - at(line, 0.5)));
            if sees_beyond[side] { running.max(0.0) } else { 0.0 }
        };
        let overrun = beyond(0).max(beyond(1));
        // A line through the middle of a row means that the guess is stretched over smaller cells.
        let crossed = |row: usize| {
            let at = |down: f32| {
                mean((0..PIECES).map(|piece| {
                    let (above, below) = (pieces[row][piece].shift, pieces[row + 1][piece].shift);
                    clarity(
                        piece + MARGIN / PIECE,
                        row as f32 + above + down * (1.0 + below - above),
                    )
                }))
            };
            [0.3, 0.4, 0.5, 0.6, 0.7].into_iter().any(|down| at(down) > 0.8)
        };
        let stretched = (0..9).filter(|&row| crossed(row)).count() as f32 / 9.0;
        // What was traced where there is no frame is only the outer cells' digits.
        for line in [0, 9].into_iter().filter(|&line| shown[line] < 0.6) {
            pieces[line] = [Piece { shift: 0.0, clarity: 0.0 }; PIECES];
        }
        Self { pieces, strength, quality: found - 0.3 * short - 0.6 * overrun - stretched }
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

/// For each piece-wide column and each height, how much of a horizontal line there is.
fn ridges(board: &Plane, sign: f32) -> Plane {
    // Keeping the palest pixel of each short run wipes out digits and notes, but not lines.
    let halves = Plane::from_fn(2 * board.width / PIECE, board.height, |half, y| {
        let start = y * board.width + half * PIECE / 2;
        board.values[start..start + PIECE / 2]
            .iter()
            .map(|grey| sign * grey)
            .fold(f32::MIN, f32::max)
    });
    let ridge = |half: usize, y: usize| {
        let here = halves.get(half, y);
        let above = halves.get(half, y.saturating_sub(FLANK)) - here;
        let below = halves.get(half, (y + FLANK).min(board.height - 1)) - here;
        // The edge of a shaded cell counts too, though for less than a line.
        above.min(below).max(0.0) + 0.15 * (above + below).max(0.0)
    };
    // A line fills both halves of a piece, where a digit's stroke seldom does.
    Plane::from_fn(board.width / PIECE, board.height, |piece, y| {
        ridge(2 * piece, y).min(ridge(2 * piece + 1, y))
    })
}

/// The middle of a piece, in cells along its line and down the board.
fn place_of(line: usize, piece: usize) -> Vec2 {
    vec2((piece as f32 + 0.5) * PIECE as f32 / PITCH as f32, line as f32)
}

fn clarity(ridge: f32, strength: f32) -> f32 {
    ((ridge - 0.3 * FAINTEST) / (0.5 * strength)).clamp(0.0, 1.0)
}

/// The path through a line's pieces that best trades ridge height against kinks.
fn trace(ridges: &[[f32; OFFSETS]; PIECES], strength: f32) -> [Piece; PIECES] {
    const KINK: f32 = 0.15;
    const DRIFT: f32 = 0.012;
    let mut totals = [0.0_f32; OFFSETS];
    let mut came_from = [[0; OFFSETS]; PIECES];
    for (ridge, came_from) in ridges.iter().zip(&mut came_from) {
        totals = array::from_fn(|offset| {
            let arriving = |from: usize| totals[from] - KINK * from.abs_diff(offset).pow(2) as f32;
            came_from[offset] = best(offset.saturating_sub(2)..(offset + 3).min(OFFSETS), arriving);
            let gain = ridge[offset] / (ridge[offset] + strength);
            arriving(came_from[offset]) + gain - DRIFT * offset.abs_diff(REACH) as f32
        });
    }
    let mut offset = best(0..OFFSETS, |offset| totals[offset]);
    let mut pieces = [Piece { shift: 0.0, clarity: 0.0 }; PIECES];
    for (index, ridge) in ridges.iter().enumerate().rev() {
        let (before, after) =
            (ridge[offset.saturating_sub(1)], ridge[(offset + 1).min(OFFSETS - 1)]);
        let centre =
            offset as f32 + 0.5 + (after - before) / (before + ridge[offset] + after + FAINTEST);
        pieces[index] = Piece {
            shift: (centre - REACH as f32) / PITCH as f32,
            clarity: clarity(ridge[offset], strength),
        };
        offset = came_from[index][offset];
    }
    pieces
}

fn best(range: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> usize {
    range.max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(REACH)
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}
