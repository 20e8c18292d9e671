//! The pixels of a frame, and the operations that fill whole cells of a grid.

/// A colour, given as its index in a palette.
pub type Ink = u8;

/// A frame. `(x, y)` counts pixels from the top left corner, and whatever is drawn past an edge is cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Ink>,
}

/// A cell's place on a canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// The left edge.
    pub x: usize,
    /// The top edge.
    pub y: usize,
    /// The width and the height.
    pub side: usize,
}

/// Pixel art written as text.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    /// The rows from the top, one ASCII character a pixel.
    pub rows: &'a [&'a str],
    /// The ink of each character. A character without one is transparent.
    pub inks: &'a [(u8, Ink)],
}

/// The error for a picture that would be empty or too large.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "cannot make a picture of {width} by {height} pixels: the limits are 1 to {} a side and {} in all",
    Canvas::MAX_SIDE,
    Canvas::MAX_PIXELS
)]
pub struct SizeError {
    width: usize,
    height: usize,
}

impl Canvas {
    /// The longest side that a GIF can have.
    pub const MAX_SIDE: usize = u16::MAX as usize;
    /// The most pixels in a frame. Viewers tend to refuse more.
    pub const MAX_PIXELS: usize = 100_000_000;

    /// Returns a canvas filled with ink 0.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) || width * height > Self::MAX_PIXELS {
            return Err(SizeError { width, height });
        }
        Ok(Self { width, height, pixels: vec![0; width * height] })
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[Ink] {
        &self.pixels
    }

    /// Paints the whole canvas in one ink.
    pub fn clear(&mut self, ink: Ink) {
        self.pixels.fill(ink);
    }

    /// Paints one pixel.
    #[inline]
    pub fn dot(&mut self, (x, y): (usize, usize), ink: Ink) {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x] = ink;
        }
    }

    /// Paints a cell.
    pub fn fill(&mut self, Square { x, y, side }: Square, ink: Ink) {
        for row in self.rows_from((x, y)).take(side) {
            let width = side.min(row.len());
            row[..width].fill(ink);
        }
    }

    /// Paints a sprite, stretched over a cell. It is sharpest when the side is a multiple of the sprite's.
    pub fn stamp(&mut self, Square { x, y, side }: Square, sprite: Sprite<'_>) {
        // Each pixel of the cell takes the colour of the sprite's pixel that lies under its centre.
        let nearest = |offset: usize, length: usize| (2 * offset + 1) * length / (2 * side);
        for (down, row) in self.rows_from((x, y)).take(side).enumerate() {
            let Some(art) = sprite.rows.get(nearest(down, sprite.rows.len())) else { return };
            for (across, pixel) in row.iter_mut().take(side).enumerate() {
                let symbol = art.as_bytes().get(nearest(across, art.len()));
                if let Some(&(_, ink)) = sprite.inks.iter().find(|(known, _)| Some(known) == symbol) {
                    *pixel = ink;
                }
            }
        }
    }

    /// Copies another canvas onto this one, which is the fast way to draw one cell many times.
    pub fn paste(&mut self, top_left: (usize, usize), other: &Self) {
        for (row, source) in self.rows_from(top_left).zip(other.pixels.chunks_exact(other.width)) {
            let width = source.len().min(row.len());
            row[..width].copy_from_slice(&source[..width]);
        }
    }

    /// Returns the pixels below and to the right of a point, as a slice for each row.
    fn rows_from(&mut self, (x, y): (usize, usize)) -> impl Iterator<Item = &mut [Ink]> {
        let left = x.min(self.width);
        self.pixels.chunks_exact_mut(self.width).skip(y).map(move |row| &mut row[left..])
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn digits(canvas: &Canvas) -> Vec<String> {
        canvas.pixels.chunks(canvas.width).map(|row| row.iter().map(Ink::to_string).collect()).collect()
    }

    #[test]
    fn sizes_that_a_gif_or_a_viewer_cannot_take_are_refused() {
        for (width, height) in [(0, 1), (1, 0), (65_536, 1), (1, 65_536), (10_000, 10_001), (usize::MAX, usize::MAX)] {
            assert_eq!(Canvas::new(width, height), Err(SizeError { width, height }));
        }
        assert!(Canvas::new(65_535, 1).is_ok());
    }

    #[test]
    fn a_sprite_is_stretched_and_lets_the_background_through() {
        let mut canvas = Canvas::new(5, 4).unwrap();
        canvas.clear(7);
        canvas.stamp(Square { x: 1, y: 0, side: 4 }, Sprite { rows: &["a.", "ba"], inks: &[(b'a', 1), (b'b', 2)] });
        assert_eq!(digits(&canvas), ["71177", "71177", "72211", "72211"]);
    }

    #[test]
    fn drawing_past_an_edge_is_cut_off() {
        let mut canvas = Canvas::new(4, 3).unwrap();
        let mut patch = Canvas::new(2, 2).unwrap();
        patch.clear(2);
        canvas.fill(Square { x: 2, y: 1, side: 5 }, 1);
        canvas.paste((3, 2), &patch);
        canvas.stamp(Square { x: 0, y: 2, side: 2 }, Sprite { rows: &["a"], inks: &[(b'a', 3)] });
        canvas.dot((3, 0), 4);
        for outside in [(4, 0), (0, 3), (9, 9)] {
            canvas.dot(outside, 9);
            canvas.paste(outside, &patch);
        }
        assert_eq!(digits(&canvas), ["0004", "0011", "3312"]);
    }
}
