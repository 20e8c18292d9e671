//! A GIF of worlds that arrive one at a time.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroU8;

use grid_image::{FrameRate, Gif};
use screamers_core::World;

use super::painter::Painter;

/// A GIF's frames a second, unless the user chooses.
pub const DEFAULT_FPS: &str = "4";
/// Nobody could watch a longer GIF to its end.
pub const MOST_GIF_FRAMES: u64 = 100_000;

/// A GIF with a frame for each world that it is given. It keeps none of them.
///
/// A world that cannot become a frame is an error of the kind [`ErrorKind::InvalidInput`].
#[derive(Debug)]
pub struct Animation<W: Write> {
    painter: Painter,
    gif: Gif<W>,
    /// The size of the first world, such as `2 by 3`.
    size: Option<String>,
    frames: u64,
}

impl<W: Write> Animation<W> {
    /// Starts the file, with `first` as its first frame. `tile_size` is as for [`Painter::new`].
    pub fn start(out: W, first: &World, tile_size: Option<NonZeroU8>, rate: FrameRate) -> io::Result<Self> {
        // The last turn is not known, so the caption leaves room for a turn a frame.
        let painter = Painter::new(first, MOST_GIF_FRAMES, tile_size).map_err(|error| refused(error.to_string()))?;
        let mut animation = Self::new(out, painter, rate)?;
        animation.add(first)?;
        Ok(animation)
    }

    /// Starts a file that has no frame yet.
    pub fn new(out: W, painter: Painter, rate: FrameRate) -> io::Result<Self> {
        let gif = Gif::start(out, &painter.canvas, &painter.palette, rate)?;
        Ok(Self { painter, gif, size: None, frames: 0 })
    }

    /// Writes the next frame.
    pub fn add(&mut self, world: &World) -> io::Result<()> {
        let size = format!("{} by {}", world.rows(), world.columns());
        let first = self.size.get_or_insert_with(|| size.clone());
        if size != *first {
            return Err(refused(format!(
                "the worlds of a GIF have one size, but the first is {first} and this one {size}"
            )));
        }
        if self.frames == MOST_GIF_FRAMES {
            return Err(refused(format!("a GIF can have at most {MOST_GIF_FRAMES} frames")));
        }
        self.frames += 1;
        self.gif.add(self.painter.draw(world))
    }

    /// Ends the file.
    pub fn finish(self) -> io::Result<()> {
        self.gif.finish()
    }
}

fn refused(cause: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_world_of_another_size_and_a_frame_too_many_are_refused() {
        let world = "S.W\n...".parse().unwrap();
        let mut animation = Animation::start(io::sink(), &world, None, DEFAULT_FPS.parse().unwrap()).unwrap();
        let error = animation.add(&"S.\n..\n..".parse().unwrap()).unwrap_err();
        assert!(error.to_string().ends_with("the first is 2 by 3 and this one 3 by 2"), "{error}");
        animation.frames = MOST_GIF_FRAMES - 1;
        animation.add(&world).unwrap();
        assert_eq!(animation.add(&world).unwrap_err().kind(), ErrorKind::InvalidInput);
    }
}
