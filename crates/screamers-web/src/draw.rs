//! Pixels for the page's canvas.

use screamers_view::Viewport;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Run, in_words};

#[wasm_bindgen]
impl Run {
    /// The rows from `top` to before `bottom` and the columns from `left` to before `right`, at `side` pixels a tile:
    /// drawings, or flat colours when it is 1. A `stride` above 0 shows the animals that many pixels into the step
    /// that brought them here.
    pub fn pixels(
        &self,
        top: usize,
        left: usize,
        bottom: usize,
        right: usize,
        side: usize,
        stride: usize,
    ) -> Result<Clamped<Vec<u8>>, String> {
        let viewport = Viewport { rows: top..bottom.min(self.rows()), columns: left..right.min(self.columns()) };
        let pixels = match &self.before {
            _ if side == 1 => Ok(viewport.flat(&self.now)),
            Some(before) if stride > 0 => viewport.drawn(before, side, stride),
            _ => viewport.drawn(&self.now, side, 0),
        };
        pixels.map(Clamped).map_err(in_words)
    }
}
