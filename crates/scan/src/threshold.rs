use wasm_bindgen::prelude::wasm_bindgen;

use crate::Picture;

/// One way for `OpenCV` to split a picture into lines and paper.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub struct Threshold {
    /// What to multiply the picture's sides by first.
    pub scale: f32,
    /// The side of the square whose mean a pixel is compared with.
    pub window: u32,
    /// How much darker than that mean a line is, or how much lighter if negative.
    pub offset: f32,
}

impl Threshold {
    /// No single threshold suits bold print, blurred print, hairlines and dark mode.
    pub fn all_for(picture: &Picture) -> Vec<Self> {
        let scale = |side: f32| (side / (picture.size().x * picture.size().y).sqrt()).min(1.0);
        [(900.0, 21, 7.0), (450.0, 15, 2.0), (900.0, 11, 2.5), (900.0, 15, -3.0)]
            .map(|(side, window, offset)| Self { scale: scale(side), window, offset })
            .into()
    }
}
