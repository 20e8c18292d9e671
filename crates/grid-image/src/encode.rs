//! Writes canvases as PNG and GIF files.
//!
//! A failed write is returned as the writer's own error, so that the caller can still recognise a closed pipe.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

use crate::{Canvas, FrameRate};

/// A colour as red, green and blue. A palette has at most 256 of these, and must have one for every ink in use.
pub type Rgb = [u8; 3];

/// Writes a canvas as a PNG file.
pub fn write_png(out: impl Write, canvas: &Canvas, palette: &[Rgb]) -> io::Result<()> {
    let (width, height) = size(canvas);
    let mut encoder = png::Encoder::new(out, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    // PNG's filters predict a pixel from its neighbours' values, which does not help with palette indices.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(png_error)?;
    writer.write_image_data(canvas.pixels()).map_err(png_error)?;
    writer.finish().map_err(png_error)
}

/// A looping GIF that is written frame by frame and keeps none of them.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    rate: FrameRate,
    frames: u64,
}

impl<W: Write> Gif<W> {
    /// Starts a file whose frames all have the size of `canvas`. It adds no frame.
    pub fn start(out: W, canvas: &Canvas, palette: &[Rgb], rate: FrameRate) -> io::Result<Self> {
        let (width, height) = size(canvas);
        let mut encoder = gif::Encoder::new(out, width, height, palette.as_flattened()).map_err(gif_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(gif_error)?;
        Ok(Self { encoder, rate, frames: 0 })
    }

    /// Writes the next frame.
    pub fn add(&mut self, canvas: &Canvas) -> io::Result<()> {
        let (width, height) = size(canvas);
        let delay = self.rate.delay(self.frames);
        let buffer = Cow::Borrowed(canvas.pixels());
        self.frames += 1;
        self.encoder.write_frame(&gif::Frame { width, height, delay, buffer, ..Default::default() }).map_err(gif_error)
    }

    /// Ends the file and flushes the writer.
    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(gif_error)?.flush()
    }
}

impl<W: Write> fmt::Debug for Gif<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gif").field("rate", &self.rate).field("frames", &self.frames).finish_non_exhaustive()
    }
}

/// Returns the width and the height. The casts lose nothing, because no side is over [`Canvas::MAX_SIDE`].
fn size(canvas: &Canvas) -> (u16, u16) {
    (canvas.width() as u16, canvas.height() as u16)
}

fn png_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

fn gif_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PALETTE: [Rgb; 3] = [[1, 2, 3], [40, 50, 60], [255, 0, 128]];

    fn frame(ink: u8) -> Canvas {
        let mut canvas = Canvas::new(3, 2).unwrap();
        canvas.dot((2, 0), ink);
        canvas
    }

    fn write_gif(out: impl Write) -> io::Result<()> {
        let mut gif = Gif::start(out, &frame(0), &PALETTE, "4".parse().unwrap())?;
        [1, 1, 2].into_iter().try_for_each(|ink| gif.add(&frame(ink)))?;
        gif.finish()
    }

    #[test]
    fn a_png_decodes_to_the_canvas() {
        let mut file = Vec::new();
        write_png(&mut file, &frame(2), &PALETTE).unwrap();
        let mut decoder = png::Decoder::new(io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut colours = [0; 18];
        let info = decoder.read_info().unwrap().next_frame(&mut colours).unwrap();
        assert_eq!((info.width, info.height), (3, 2));
        assert_eq!(colours, [0, 0, 2, 0, 0, 0].map(|ink| PALETTE[ink]).as_flattened());
    }

    #[test]
    fn a_gif_loops_and_keeps_every_frame_even_a_repeated_one() {
        let mut file = Vec::new();
        write_gif(&mut file).unwrap();
        let decoder = gif::Decoder::new(&file[..]).unwrap();
        assert_eq!((decoder.width(), decoder.height(), decoder.repeat()), (3, 2, gif::Repeat::Infinite));
        assert!(decoder.global_palette().unwrap().starts_with(PALETTE.as_flattened()));
        let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).map(|f| (f.delay, f.buffer.to_vec())).collect();
        assert_eq!(frames, [1, 1, 2].map(|ink| (25, frame(ink).pixels().to_vec())));
    }

    #[test]
    fn a_write_that_fails_at_any_byte_gives_the_writers_error() {
        let write_png = |out: &mut dyn Write| write_png(out, &frame(1), &PALETTE);
        for write in [write_png, |out: &mut dyn Write| write_gif(out)] {
            let mut file = Vec::new();
            write(&mut file).unwrap();
            for room in 0..file.len() {
                assert_eq!(write(&mut &mut file[..room]).unwrap_err().kind(), io::ErrorKind::WriteZero, "{room}");
            }
        }
    }
}
