//! Whatever a byte-order mark announces, as text. A broken character becomes U+FFFD.

use std::borrow::Cow;

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes).into(),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => String::from_utf8_lossy(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (units, cut_off) = bytes.as_chunks();
    collect(char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok), cut_off)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let (units, cut_off) = bytes.as_chunks();
    collect(units.iter().copied().map(unit).map(char::from_u32), cut_off)
}

fn collect(characters: impl Iterator<Item = Option<char>>, cut_off: &[u8]) -> String {
    let characters = characters.chain(cut_off.first().map(|_| None));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
