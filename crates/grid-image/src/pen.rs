//! Lines, discs and text.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle};
use embedded_graphics::text::{Baseline, Text};

use crate::{Canvas, Ink};

const FONT: MonoFont<'_> = iso_8859_1::FONT_7X13;

/// The width of every character, in pixels.
pub const GLYPH_WIDTH: usize = (FONT.character_size.width + FONT.character_spacing) as usize;
/// The height of a line of text, in pixels.
pub const GLYPH_HEIGHT: usize = FONT.character_size.height as usize;

impl Canvas {
    /// Draws a line with round ends, so that the lines of a route join smoothly.
    pub fn line(&mut self, from: (usize, usize), to: (usize, usize), thickness: usize, ink: Ink) {
        let stroke = PrimitiveStyle::with_stroke(BinaryColor::On, length(thickness));
        self.draw(&Line::new(point(from), point(to)).into_styled(stroke), ink);
        self.disc(from, thickness, ink);
        self.disc(to, thickness, ink);
    }

    /// Draws a filled circle.
    pub fn disc(&mut self, centre: (usize, usize), diameter: usize, ink: Ink) {
        let fill = PrimitiveStyle::with_fill(BinaryColor::On);
        self.draw(&Circle::with_center(point(centre), length(diameter)).into_styled(fill), ink);
    }

    /// Writes text. A character outside Latin-1 is shown as `?`.
    pub fn text(&mut self, top_left: (usize, usize), text: &str, ink: Ink) {
        let style = MonoTextStyle::new(&FONT, BinaryColor::On);
        self.draw(&Text::with_baseline(text, point(top_left), style, Baseline::Top), ink);
    }

    fn draw(&mut self, shape: &impl Drawable<Color = BinaryColor>, ink: Ink) {
        let Ok(_) = shape.draw(&mut Pen { canvas: self, ink });
    }
}

fn length(pixels: usize) -> u32 {
    pixels.min(Canvas::MAX_SIDE) as u32
}

fn point((x, y): (usize, usize)) -> Point {
    Point::zero() + Size::new(length(x), length(y))
}

/// Lets `embedded_graphics` draw on a canvas in one ink.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    ink: Ink,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(length(self.canvas.width()), length(self.canvas.height()))
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, _) in pixels {
            if let (Ok(x), Ok(y)) = (point.x.try_into(), point.y.try_into()) {
                self.canvas.dot((x, y), self.ink);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::tests::digits;

    #[test]
    fn a_thin_line_touches_both_of_its_ends() {
        let mut canvas = Canvas::new(4, 3).unwrap();
        canvas.line((3, 0), (1, 2), 1, 5);
        assert_eq!(digits(&canvas), ["0005", "0050", "0500"]);
    }

    #[test]
    fn a_thick_line_has_round_ends_and_is_cut_off_at_the_edge() {
        let mut canvas = Canvas::new(6, 5).unwrap();
        canvas.line((0, 2), (3, 2), 3, 1);
        assert_eq!(digits(&canvas), ["000000", "111100", "111110", "111100", "000000"]);
    }

    #[test]
    fn each_character_stays_in_its_own_box() {
        let mut canvas = Canvas::new(40, 30).unwrap();
        canvas.text((3, 5), " \u{1f43a} ", 1);
        let inked: Vec<_> = (0..40 * 30).filter(|&index| canvas.pixels()[index] == 1).collect();
        assert!(inked.len() > 5);
        assert!(inked.iter().all(|index| (3 + GLYPH_WIDTH..3 + 2 * GLYPH_WIDTH).contains(&(index % 40))));
        assert!(inked.iter().all(|index| (5..5 + GLYPH_HEIGHT).contains(&(index / 40))));
    }
}
