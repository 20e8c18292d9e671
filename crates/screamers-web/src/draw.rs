//! Pixels for the page's canvases.

use std::num::NonZeroU8;

use screamers_view::Viewport;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::run::Run;

#[wasm_bindgen]
impl Run {
    /// Drawings of `side` pixels a tile, for the rows from `top` to before `bottom` and the columns from `left` to
    /// before `right`. A `stride` above 0 shows the animals that many pixels into the step that brought them here.
    pub fn drawn(
        &self,
        top: usize,
        left: usize,
        bottom: usize,
        right: usize,
        side: usize,
        stride: usize,
    ) -> Result<Clamped<Vec<u8>>, String> {
        let viewport = self.viewport(top, left, bottom, right);
        let pixels = match &self.before {
            Some(before) if stride > 0 => viewport.drawn(before, side, stride),
            _ => viewport.drawn(&self.now, side, 0),
        };
        pixels.map(Clamped).map_err(|error| error.to_string())
    }

    /// Flat colours, a pixel for each square of `block` tiles a side.
    pub fn flat(&self, top: usize, left: usize, bottom: usize, right: usize, block: u8) -> Clamped<Vec<u8>> {
        let block = NonZeroU8::new(block).unwrap_or(NonZeroU8::MIN);
        Clamped(self.viewport(top, left, bottom, right).flat(&self.now, block))
    }

    fn viewport(&self, top: usize, left: usize, bottom: usize, right: usize) -> Viewport {
        Viewport { rows: top..bottom.min(self.rows()), columns: left..right.min(self.columns()) }
    }
}
