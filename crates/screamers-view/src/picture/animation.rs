//! A GIF of worlds that arrive one at a time.

use std::fmt;
use std::io::{self, BufWriter, Write};

use grid_image::{FrameRate, Gif};
use screamers_core::World;

use super::invalid_input;
use super::painter::Painter;

/// The most frames in a GIF. The limit stops a run without an end from filling the disk.
pub const MOST_GIF_FRAMES: u64 = 100_000;

/// A looping GIF with a frame for each world that you [`add`](Self::add).
///
/// A frame looks like a [`Picture`](crate::Picture). The first frame fixes the settings, so choose them before it.
/// Frames are written as they arrive, and the writer needs no buffer of its own. To use the writer again afterwards,
/// pass a `&mut` to it.
///
/// ```
/// use screamers_core::World;
/// use screamers_view::Animation;
///
/// let mut world: World = "S..\nW..\n...".parse()?;
/// let mut gif = Vec::new();
/// let mut animation = Animation::new(&mut gif).fps(2.0);
/// for _ in 0..10 {
///     animation.add(&world)?;
///     world.advance(5);
/// }
/// animation.finish()?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "an animation is empty until worlds are added"]
pub struct Animation<W: Write> {
    fps: f64,
    tile_size: Option<usize>,
    last_turn: Option<u64>,
    /// The writer waits here for the first world, because a GIF begins with the size of its frames.
    out: Option<W>,
    /// The file and its layout, which exist from the first frame on.
    recording: Option<(Gif<BufWriter<W>>, Painter)>,
    frames: u64,
}

impl<W: Write> Animation<W> {
    /// Prepares a GIF that is written to `out`. Its worlds are scaled as by [`Picture::new`](crate::Picture::new).
    pub fn new(out: W) -> Self {
        Self { fps: 4.0, tile_size: None, last_turn: None, out: Some(out), recording: None, frames: 0 }
    }

    /// Sets the frames a second, from 0.01 to 50. The default is 4, and [`add`](Self::add) refuses a rate out of range.
    pub fn fps(self, fps: f64) -> Self {
        Self { fps, ..self }
    }

    /// Sets the side of a tile in pixels, as [`Picture::tile_size`](crate::Picture::tile_size) does.
    pub fn tile_size(self, pixels: impl Into<Option<usize>>) -> Self {
        Self { tile_size: pixels.into(), ..self }
    }

    /// Makes the caption leave room for exactly this turn, for a command that knows where its run ends.
    #[doc(hidden)]
    pub fn last_turn(self, turn: u64) -> Self {
        Self { last_turn: Some(turn), ..self }
    }

    /// Draws `world` and writes it as the next frame.
    ///
    /// # Errors
    ///
    /// Returns the writer's error if a write fails. Returns [`InvalidInput`](io::ErrorKind::InvalidInput), and leaves
    /// the animation as it was, in these cases:
    ///
    /// - The frame rate is out of range, or [`Picture::write_png`](crate::Picture::write_png) would refuse the tile
    ///   size.
    /// - The world's size differs from that of the first world.
    /// - The GIF already has 100,000 frames.
    pub fn add(&mut self, world: &World) -> io::Result<()> {
        let Some((gif, painter)) = &mut self.recording else {
            self.recording = Some(self.start(world)?);
            return self.add(world);
        };
        let ((first_rows, first_columns), (rows, columns)) = (painter.world_size, (world.rows(), world.columns()));
        if (rows, columns) != painter.world_size {
            let sizes = format!("the first is {first_rows} by {first_columns} and this one {rows} by {columns}");
            return Err(invalid_input(format!("the worlds of a GIF must have one size, but {sizes}")));
        }
        if self.frames == MOST_GIF_FRAMES {
            return Err(invalid_input(format!("a GIF can have at most {MOST_GIF_FRAMES} frames")));
        }
        self.frames += 1;
        painter.draw(world);
        gif.add(&painter.canvas)
    }

    /// Ends the file and flushes the writer. Dropping an animation ends the file too, but ignores a failed write.
    ///
    /// # Errors
    ///
    /// Returns the writer's error if a write fails, and [`InvalidInput`](io::ErrorKind::InvalidInput) if no world was
    /// added.
    pub fn finish(self) -> io::Result<()> {
        let (gif, _) = self.recording.ok_or_else(|| invalid_input("a GIF needs at least one world"))?;
        gif.finish()
    }

    fn start(&mut self, first: &World) -> io::Result<(Gif<BufWriter<W>>, Painter)> {
        let rate = FrameRate::new(self.fps).map_err(|error| invalid_input(format!("fps is {}: {error}", self.fps)))?;
        // The caption needs room for the last turn's number. If that is unknown, it assumes one turn for each of the
        // most frames that a GIF can have.
        let last_turn = self.last_turn.unwrap_or(first.turn().saturating_add(MOST_GIF_FRAMES));
        let painter = Painter::new(first, last_turn, self.tile_size)?;
        let out = self.out.take().ok_or_else(|| io::Error::other("the start of the GIF could not be written"))?;
        Ok((Gif::start(BufWriter::new(out), &painter.canvas, &painter.palette, rate)?, painter))
    }
}

impl<W: Write> fmt::Debug for Animation<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Animation").field("fps", &self.fps).field("frames", &self.frames).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn world() -> World {
        "S.W\n...".parse().unwrap()
    }

    fn refusal(result: io::Result<()>) -> String {
        let error = result.unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidInput);
        error.to_string()
    }

    #[test]
    fn a_world_of_another_size_and_a_frame_too_many_are_refused() {
        let mut animation = Animation::new(io::sink());
        animation.add(&world()).unwrap();
        let error = refusal(animation.add(&"S.\n..\n..".parse().unwrap()));
        assert!(error.ends_with("the first is 2 by 3 and this one 3 by 2"), "{error}");
        animation.frames = MOST_GIF_FRAMES - 1;
        animation.add(&world()).unwrap();
        assert!(refusal(animation.add(&world())).contains("100000 frames"));
        animation.finish().unwrap();
    }

    #[test]
    fn invalid_settings_are_refused_before_anything_is_written() {
        for (fps, pixels, cause) in
            [(0.0, 8, "fps is 0"), (f64::NAN, 8, "fps is NaN"), (4.0, 0, "1 to 255"), (4.0, usize::MAX, "1 to 255")]
        {
            let mut file = Vec::new();
            let mut animation = Animation::new(&mut file).fps(fps).tile_size(pixels);
            assert!(refusal(animation.add(&world())).contains(cause));
            assert!(refusal(animation.finish()).contains("at least one world"));
            assert!(file.is_empty());
        }
    }

    #[test]
    fn finish_reports_a_write_that_fails_in_the_last_byte_and_a_drop_ends_the_file_too() {
        let write = |out: &mut dyn Write| {
            let mut animation = Animation::new(out);
            animation.add(&world())?;
            animation.finish()
        };
        let mut file = Vec::new();
        write(&mut file).unwrap();
        let mut dropped = Vec::new();
        Animation::new(&mut dropped).add(&world()).unwrap();
        assert_eq!(dropped, file);
        assert_eq!(write(&mut &mut file[1..]).unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}
