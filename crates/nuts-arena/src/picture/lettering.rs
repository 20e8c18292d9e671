//! Text in any script. Latin-1 comes from the canvas's own font, and the rest from GNU Unifont.

use std::collections::BTreeMap;

use grid_image::{Canvas, GLYPH_WIDTH, Ink};
use unicode_width::UnicodeWidthChar;
use unifont_bitmap::Unifont;

/// GNU Unifont's copyright notice and licence, which must go with every copy of a program that holds the font.
pub const FONT_LICENCE: &str = include_str!("../../LICENSE-UNIFONT");

const ROWS: usize = 16;
/// Unifont's glyphs are drawn this many pixels higher, so that both fonts share a baseline.
const RISE: usize = 3;

/// The glyphs beyond Latin-1 that a picture's texts need. Each is a bitmap, row by row.
#[derive(Debug)]
pub(super) struct Lettering(BTreeMap<char, Vec<u8>>);

impl Lettering {
    pub(super) fn for_texts<'a>(texts: impl IntoIterator<Item = &'a String>) -> Self {
        let mut font = None;
        let characters = texts.into_iter().flat_map(|text| text.chars()).filter(|&character| character > '\u{ff}');
        // The font cannot put a combining mark on its letter, so such marks are left out.
        let glyph = |character: char| match character.width() {
            Some(0) => (character, Vec::new()),
            _ => (character, font.get_or_insert_with(Unifont::open).load_bitmap(character.into()).get_bytes().to_vec()),
        };
        Self(characters.map(glyph).collect())
    }

    /// Returns the width of `text` in pixels.
    pub(super) fn width(&self, text: &str) -> usize {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Writes as much of `text` as fits in `room` pixels, with `...` for the rest.
    pub(super) fn write(&self, canvas: &mut Canvas, (mut x, y): (usize, usize), room: usize, text: &str, ink: Ink) {
        let end = x + if self.width(text) <= room { room } else { room.saturating_sub(3 * GLYPH_WIDTH) };
        for character in text.chars() {
            let advance = self.advance(character);
            if x + advance > end {
                return canvas.text((x, y), "...", ink);
            }
            match self.0.get(&character) {
                None => canvas.text((x, y), character.encode_utf8(&mut [0; 4]), ink),
                Some(bits) => (0..ROWS * advance)
                    .filter(|pixel| bits[pixel / 8] << (pixel % 8) & 0x80 != 0)
                    .for_each(|pixel| canvas.dot((x + pixel % advance, y - RISE + pixel / advance), ink)),
            }
            x += advance;
        }
    }

    fn advance(&self, character: char) -> usize {
        self.0.get(&character).map_or(GLYPH_WIDTH, |bits| bits.len() * 8 / ROWS)
    }
}
