//! A PNG of one world.

use std::io::{self, Write};

use screamers_core::World;

use super::painter::Painter;

/// A PNG of one world.
///
/// A caption of 24 pixels under the grid shows the turn, and as much of the census as fits. A grid that is narrower
/// than the turn's label is centred above it.
///
/// ```
/// use screamers_view::Picture;
///
/// let world = "S.W\n.#*".parse()?;
/// let mut png = Vec::new();
/// Picture::new(&world).tile_size(32).write_png(&mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "a picture is drawn only by `write_png`"]
pub struct Picture<'a> {
    world: &'a World,
    tile_size: Option<usize>,
}

impl<'a> Picture<'a> {
    /// Prepares a picture of `world`, scaled so that the grid takes at most 1,024 pixels a side.
    ///
    /// If the world is too large for two pixels a tile, each pixel mixes the colours of the tiles under it. An animal
    /// always gets a share of the mix, so that a lone one still shows.
    pub fn new(world: &'a World) -> Self {
        Self { world, tile_size: None }
    }

    /// Sets the side of a tile, from 1 to 255 pixels. `None` scales the world to fit, which is the default.
    ///
    /// Tiles of 8 pixels or more show drawings, which are sharpest at 8 and at multiples of 16. Smaller tiles are plain
    /// squares. From dark to light, their colours mean wolf, carcass, grass, soil and sheep.
    pub fn tile_size(self, pixels: impl Into<Option<usize>>) -> Self {
        Self { tile_size: pixels.into(), ..self }
    }

    /// Draws the picture and writes it to `out` as a PNG file. The writer needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// Returns the writer's error if a write fails. Returns [`InvalidInput`](io::ErrorKind::InvalidInput), and writes
    /// nothing, if the tile size is out of range or makes a picture of over 65,535 pixels a side or 100 million in all.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let mut painter = Painter::new(self.world, self.world.turn(), self.tile_size)?;
        painter.draw(self.world);
        grid_image::write_png(out, &painter.canvas, &painter.palette)
    }

    /// Checks the tile size without drawing, so that a command can refuse it before a long run.
    #[doc(hidden)]
    pub fn check(&self) -> io::Result<()> {
        Painter::new(self.world, self.world.turn(), self.tile_size).map(drop)
    }
}
