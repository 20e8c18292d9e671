//! A GIF of worlds that arrive one at a time, and the limit on the length of any GIF.

use std::io::{self, Write};
use std::num::NonZeroU8;

use grid_image::{FrameRate, Gif, SizeError};
use screamers_core::World;

use super::painter::Painter;
use crate::frames::Frames;

/// A GIF's frames a second, unless the user chooses.
pub const DEFAULT_FPS: &str = "4";
const MOST_FRAMES: u64 = 100_000;
/// The length that a GIF with too many frames is advised to have.
const ADVISED_FRAMES: u64 = 200;

/// A GIF that nobody could watch to its end.
#[derive(Debug, thiserror::Error)]
#[error(
    "{} frames are too many for a GIF (the limit is {MOST_FRAMES}): thin them, for example with --every {}",
    u128::from(.0.last()) + 1,
    .0.turns.div_ceil(ADVISED_FRAMES)
)]
pub struct TooManyFrames(Frames);

/// Refuses an absurdly long GIF.
pub fn check_gif_length(frames: Frames) -> Result<(), TooManyFrames> {
    if frames.last() < MOST_FRAMES { Ok(()) } else { Err(TooManyFrames(frames)) }
}

/// A GIF with a frame for each world that it is given. It keeps none of them.
#[derive(Debug)]
pub struct Animation<W: Write> {
    painter: Painter,
    gif: Gif<W>,
    /// The rows and the columns of every world.
    size: (usize, usize),
    frames: u64,
}

/// A world that cannot become a frame of an [`Animation`].
#[derive(Debug, thiserror::Error)]
pub enum AnimationError {
    /// The tile size is too large for the world.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The world differs in size from the first.
    #[error("the worlds of a GIF have one size, but the first is {} by {} and this one {} by {}", .first.0, .first.1, .this.0, .this.1)]
    OtherSize {
        /// The rows and the columns of the first world.
        first: (usize, usize),
        /// Those of this one.
        this: (usize, usize),
    },
    /// The GIF is full.
    #[error("a GIF can have at most {MOST_FRAMES} frames")]
    TooManyFrames,
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<W: Write> Animation<W> {
    /// Starts the file, with `first` as its first frame. `tile_size` is as for [`Painter::new`].
    pub fn start(out: W, first: &World, tile_size: Option<NonZeroU8>, rate: FrameRate) -> Result<Self, AnimationError> {
        // The last turn is not known, so the caption leaves room for a turn a frame.
        let painter = Painter::new(first, MOST_FRAMES, tile_size)?;
        let gif = painter.start_gif(out, rate)?;
        let mut animation = Self { painter, gif, size: (first.rows(), first.columns()), frames: 0 };
        animation.add(first)?;
        Ok(animation)
    }

    /// Writes the next frame.
    pub fn add(&mut self, world: &World) -> Result<(), AnimationError> {
        let size = (world.rows(), world.columns());
        if size != self.size {
            return Err(AnimationError::OtherSize { first: self.size, this: size });
        }
        if self.frames == MOST_FRAMES {
            return Err(AnimationError::TooManyFrames);
        }
        self.frames += 1;
        Ok(self.gif.add(self.painter.draw(world))?)
    }

    /// Ends the file.
    pub fn finish(self) -> io::Result<()> {
        self.gif.finish()
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    fn start<'a>(file: &'a mut Vec<u8>, world: &World) -> Animation<&'a mut Vec<u8>> {
        Animation::start(file, world, NonZeroU8::new(8), DEFAULT_FPS.parse().unwrap()).unwrap()
    }

    #[test]
    fn the_worlds_of_a_run_make_the_gif_of_that_run() {
        let mut world: World = "S.W\n...".parse().unwrap();
        let mut expected = Vec::new();
        let painter = Painter::new(&world, MOST_FRAMES, NonZeroU8::new(8)).unwrap();
        let frames = Frames { turns: 5, every: NonZeroU64::MIN };
        painter.write_gif(world.clone(), frames, DEFAULT_FPS.parse().unwrap(), &mut expected, drop).unwrap();

        let mut file = Vec::new();
        let mut animation = start(&mut file, &world);
        for _ in 0..5 {
            world.tick();
            animation.add(&world).unwrap();
        }
        animation.finish().unwrap();
        assert!(file == expected);
    }

    #[test]
    fn a_world_of_another_size_and_a_frame_too_many_are_refused() {
        let world = "S.W\n...".parse().unwrap();
        let mut file = Vec::new();
        let mut animation = start(&mut file, &world);
        let error = animation.add(&"S.\n..\n..".parse().unwrap()).unwrap_err();
        assert!(error.to_string().ends_with("the first is 2 by 3 and this one 3 by 2"), "{error}");
        animation.frames = MOST_FRAMES - 1;
        animation.add(&world).unwrap();
        assert!(matches!(animation.add(&world), Err(AnimationError::TooManyFrames)));
    }
}
