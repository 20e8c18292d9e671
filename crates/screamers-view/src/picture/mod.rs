//! A world as a PNG, a run as a GIF, and part of a world on a screen.

mod animation;
mod art;
mod blend;
mod caption;
mod painter;
mod viewport;

pub use animation::{Animation, AnimationError, DEFAULT_FPS, TooManyFrames, check_gif_length};
pub use painter::Painter;
pub use viewport::Viewport;
