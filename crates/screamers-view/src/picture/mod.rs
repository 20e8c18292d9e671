//! Draws a world as a PNG, a run as a GIF, and part of a world as pixels for a screen.

mod animation;
mod art;
mod blend;
mod caption;
mod painter;
mod still;
mod viewport;

use std::io;

pub use animation::{Animation, MOST_GIF_FRAMES};
pub use still::Picture;
pub use viewport::Viewport;

/// The error for a picture that cannot be drawn as it was asked for.
fn invalid_input(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause.to_string())
}
