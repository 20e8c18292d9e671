//! Draws frames of cells and writes them as PNG or GIF.
//!
//! This crate is internal, and may change in any release. It serves the pictures of both games, and knows neither.
//!
//! A pixel is an [`Ink`], an index into the palette that the encoder is given, so no colour is ever approximated.
//!
//! ```
//! use grid_image::{Canvas, FrameRate, Gif, Rgb, Sprite, Square};
//!
//! const PALETTE: [Rgb; 2] = [[0, 0, 0], [255, 255, 255]];
//! const CROSS: Sprite = Sprite { rows: &[".x.", "xxx", ".x."], inks: &[(b'x', 1)] };
//!
//! let mut file = Vec::new();
//! let mut canvas = Canvas::new(96, 40)?;
//! let mut gif = Gif::start(&mut file, &canvas, &PALETTE, "5".parse::<FrameRate>()?)?;
//! for step in 0..4 {
//!     canvas.clear(0);
//!     canvas.line((12, 12), (24 * step + 12, 12), 2, 1);
//!     canvas.stamp(Square { x: 24 * step, y: 0, side: 24 }, CROSS);
//!     canvas.text((2, 25), &format!("step {step}"), 1);
//!     gif.add(&canvas)?;
//! }
//! gif.finish()?;
//! assert!(file.starts_with(b"GIF89a"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod encode;
mod options;
mod pen;

pub use canvas::{Canvas, Ink, SizeError, Sprite, Square};
pub use encode::{Gif, Rgb, write_png};
pub use options::{Format, FormatError, FrameRate, FrameRateError};
pub use pen::{GLYPH_HEIGHT, GLYPH_WIDTH};
