//! Renders part of a world as RGBA pixels for the page's canvases.

use std::num::NonZeroU8;

use screamers_view::Viewport;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::run::Run;

#[wasm_bindgen]
impl Run {
    /// Renders the rows `top..bottom` and the columns `left..right` as sprites of `side` by `side` pixels.
    ///
    /// A `stride` above 0 gives a frame of the walk from the previous turn, with each animal that many pixels along.
    pub fn sprites(
        &self,
        top: usize,
        left: usize,
        bottom: usize,
        right: usize,
        side: usize,
        stride: usize,
    ) -> Result<Clamped<Vec<u8>>, String> {
        let viewport = self.viewport(top, left, bottom, right);
        let pixels = match &self.previous {
            Some(previous) if stride > 0 => viewport.drawn(previous, side, stride),
            _ => viewport.drawn(&self.current, side, 0),
        };
        pixels.map(Clamped).map_err(|error| error.to_string())
    }

    /// Renders the same area in flat colours, with one pixel for each square of `block` by `block` tiles.
    pub fn flat(&self, top: usize, left: usize, bottom: usize, right: usize, block: u8) -> Clamped<Vec<u8>> {
        let block = NonZeroU8::new(block).unwrap_or(NonZeroU8::MIN);
        Clamped(self.viewport(top, left, bottom, right).flat(&self.current, block))
    }

    fn viewport(&self, top: usize, left: usize, bottom: usize, right: usize) -> Viewport {
        Viewport { rows: top..bottom.min(self.rows()), columns: left..right.min(self.columns()) }
    }
}
