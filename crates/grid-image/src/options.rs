//! What a user chooses about a picture file.

use std::path::Path;
use std::str::FromStr;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One frame.
    Png,
    /// An animation.
    Gif,
}

/// The error for a file name that ends in neither `.png` nor `.gif`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot tell what to draw in {0}: the name must end in .png or .gif")]
pub struct FormatError(String);

impl Format {
    /// Returns the format that a file's extension names, in upper or lower case.
    pub fn of(path: &Path) -> Result<Self, FormatError> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" => Ok(Self::Png),
            Some(extension) if extension == "gif" => Ok(Self::Gif),
            _ => Err(FormatError(path.display().to_string())),
        }
    }
}

/// A number of frames a second, from 0.01 to 50. There is no higher rate, because browsers play a faster GIF at only
/// 10 frames a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameRate(f64);

/// The error for a frame rate that a GIF cannot have.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a GIF plays from 0.01 to 50 frames a second")]
pub struct FrameRateError;

impl FrameRate {
    /// Checks that a GIF can play `fps` frames a second.
    pub fn new(fps: f64) -> Result<Self, FrameRateError> {
        if (0.01..=50.0).contains(&fps) { Ok(Self(fps)) } else { Err(FrameRateError) }
    }

    /// Returns the frames a second.
    pub fn get(self) -> f64 {
        self.0
    }

    /// Returns how long a frame lasts, in a GIF's unit of 10 ms. It rounds the start of each frame and not its length,
    /// so that rounding errors do not add up.
    pub(crate) fn delay(self, frame: u64) -> u16 {
        let start = |frame: u64| (frame as f64 * 100.0 / self.0).round();
        (start(frame + 1) - start(frame)) as u16
    }
}

impl FromStr for FrameRate {
    type Err = FrameRateError;

    fn from_str(text: &str) -> Result<Self, FrameRateError> {
        Self::new(text.parse().map_err(|_| FrameRateError)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_chooses_the_format() {
        assert_eq!(Format::of(Path::new("a.gif/b.PNG")), Ok(Format::Png));
        assert_eq!(Format::of(Path::new("a.png.gif")), Ok(Format::Gif));
        for name in ["a.jpg", "png", "-"] {
            assert_eq!(Format::of(Path::new(name)), Err(FormatError(name.to_owned())));
        }
    }

    #[test]
    fn a_second_of_frames_lasts_a_second() {
        for rate in 1..=50 {
            let frame_rate: FrameRate = rate.to_string().parse().unwrap();
            assert_eq!((0..rate).map(|frame| frame_rate.delay(frame)).sum::<u16>(), 100);
            assert!((0..rate).all(|frame| frame_rate.delay(frame) >= 2));
        }
    }

    #[test]
    fn rates_that_a_gif_cannot_have_are_refused() {
        for text in ["0", "0.009", "-1", "50.1", "NaN", "inf", "fast", ""] {
            assert_eq!(text.parse::<FrameRate>(), Err(FrameRateError));
        }
    }
}
