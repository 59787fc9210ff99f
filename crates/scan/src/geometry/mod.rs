//! From the four-sided outlines in a picture to meshes that lie on a board's lines.

mod fit;
mod lattice;
mod mesh;
mod quad;
mod ridges;
mod snap;

pub(crate) use mesh::Mesh;
pub use quad::Quad;

use crate::picture::{Picture, Plane};
use snap::{Fit, snap};

/// The smallest cell, in pixels, whose digit could be read.
const SMALLEST_PITCH: f32 = 9.0;
const MOST_FRAMES: usize = 10;
/// These bound the work on a picture of fine squares.
const MOST_OUTLINES: usize = 2000;
const MOST_REFINED: usize = 16;
/// A flat guess at a curved page scores low until it has been snapped once.
const WORTH_REFINING: f32 = 0.3;
const WORTH_READING: f32 = 0.55;

/// The boards that the outlines suggest, likeliest first.
pub(crate) fn boards(picture: &Picture, outlines: &[Quad]) -> Vec<Mesh> {
    let quads = distinct(outlines);
    let large = |cells: f32| quads.iter().filter(move |quad| quad.size() > cells * SMALLEST_PITCH);
    let frames = large(9.0).take(MOST_FRAMES).filter_map(|quad| Mesh::around(quad, 0.0, 9.0));
    // A board without a frame encloses only its middle block.
    let middles = large(3.0).take(MOST_FRAMES).filter_map(|quad| Mesh::around(quad, 3.0, 6.0));

    let grey = Pyramid::new(picture.grey());
    let mut guesses: Vec<Mesh> = Vec::new();
    for guess in frames.chain(lattice::guesses(&quads)).chain(middles) {
        if is_in_view(&guess, picture) && !guesses.iter().any(|other| other.is_near(&guess, 0.2)) {
            guesses.push(guess);
        }
    }
    let mut fits: Vec<Fit> = guesses.iter().filter_map(|guess| grey.snap(guess)).collect();
    fits.retain(|fit| fit.quality > WORTH_REFINING);
    fits.sort_by(|a, b| b.quality.total_cmp(&a.quality));

    let mut boards: Vec<Fit> = Vec::new();
    for fit in fits.into_iter().take(MOST_REFINED) {
        let rivals = boards.iter().filter(|board| overlap(&board.mesh, &fit.mesh));
        if rivals.clone().count() < 2
            && !rivals.clone().any(|board| board.mesh.is_near(&fit.mesh, 0.25))
        {
            boards.extend(grey.refine(&fit.mesh).filter(|fit| fit.quality > WORTH_READING));
        }
    }
    boards.sort_by(|a, b| appeal(b, picture).total_cmp(&appeal(a, picture)));
    boards.into_iter().map(|fit| fit.mesh).collect()
}

/// The board within corners that the player placed, on its lines if they can be found.
pub(crate) fn board_within(picture: &Picture, corners: &Quad) -> Option<Mesh> {
    let guess = Mesh::around(corners, 0.0, 9.0)?;
    let grey = Pyramid::new(picture.grey());
    let fit = grey.snap(&guess).and_then(|fit| grey.refine(&fit.mesh));
    Some(fit.filter(|fit| fit.quality > WORTH_READING).map_or(guess, |fit| fit.mesh))
}

/// The squarish outlines, largest first, without the copies that other thresholds found.
fn distinct(outlines: &[Quad]) -> Vec<Quad> {
    let mut sorted: Vec<Quad> = outlines.iter().copied().filter(Quad::is_squarish).collect();
    sorted.sort_by(|a, b| b.size().total_cmp(&a.size()));
    let mut kept: Vec<Quad> = Vec::new();
    for quad in sorted {
        let reach = (0.03 * quad.size()).max(3.0);
        let is_copy = |other: &Quad| {
            quad.corners().iter().zip(other.corners()).all(|(a, b)| a.distance(b) < reach)
        };
        if kept.len() < MOST_OUTLINES && !kept.iter().any(is_copy) {
            kept.push(quad);
        }
    }
    kept
}

fn is_in_view(mesh: &Mesh, picture: &Picture) -> bool {
    let slack = 0.8 * mesh.pitch();
    let is_inside = |corner: &glam::Vec2| {
        corner.min_element() > -slack && (*corner - picture.size()).max_element() < slack
    };
    mesh.pitch() > SMALLEST_PITCH && mesh.corners().iter().all(is_inside)
}

fn overlap(a: &Mesh, b: &Mesh) -> bool {
    a.middle().distance(b.middle()) < 4.0 * a.pitch().min(b.pitch())
}

/// Of two clear boards, the player means the larger and more central.
fn appeal(fit: &Fit, picture: &Picture) -> f32 {
    let off_centre = (fit.mesh.middle() / picture.size() - 0.5).length();
    fit.quality + 0.5 * fit.mesh.pitch().ln() - 0.3 * off_centre
}

/// A picture with a copy at half the size, in which large boards are snapped four times as fast.
struct Pyramid<'a> {
    full: &'a Plane,
    half: Plane,
}

impl<'a> Pyramid<'a> {
    fn new(full: &'a Plane) -> Self {
        Self { full, half: full.shrunk(2) }
    }

    /// A corner that has strayed past the reach of a snap is found again from the board's middle.
    fn refine(&self, mesh: &Mesh) -> Option<Fit> {
        let fit = self.snap(mesh)?;
        let relaxed = fit.mesh.relaxed().filter(|relaxed| !relaxed.is_near(&fit.mesh, 0.2));
        let other = relaxed.and_then(|relaxed| self.snap(&self.snap(&relaxed)?.mesh));
        Some(other.filter(|other| other.quality >= fit.quality).unwrap_or(fit))
    }

    fn snap(&self, guess: &Mesh) -> Option<Fit> {
        if guess.pitch() < 40.0 || self.half.values.is_empty() {
            return snap(guess, self.full);
        }
        let fit = snap(&guess.scaled(0.5), &self.half)?;
        Some(Fit { mesh: fit.mesh.scaled(2.0), ..fit })
    }
}
