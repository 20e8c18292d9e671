//! A world as a PNG, a run as a GIF, and part of a world on a screen.

mod animation;
mod art;
mod blend;
mod caption;
mod painter;
mod viewport;

pub use animation::{Animation, DEFAULT_FPS, MOST_GIF_FRAMES};
pub use painter::Painter;
pub use viewport::Viewport;
