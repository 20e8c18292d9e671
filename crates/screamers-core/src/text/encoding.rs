//! Whatever a byte-order mark announces, as UTF-8.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::ReadError;

/// Each mark, the bytes in a unit, and whether the most significant comes first. UTF-32's start like UTF-16's.
const MARKS: [(&[u8], usize, bool); 5] = [
    (b"\xFF\xFE\0\0", 4, false),
    (b"\0\0\xFE\xFF", 4, true),
    (b"\xFF\xFE", 2, false),
    (b"\xFE\xFF", 2, true),
    (b"\xEF\xBB\xBF", 1, false),
];

pub(super) fn to_utf8<'a>(source: &'a mut dyn BufRead) -> Result<Box<dyn BufRead + 'a>, ReadError> {
    let mut start = Vec::new();
    source.take(4).read_to_end(&mut start).map_err(ReadError::io)?;
    // A terminal signals the end only once, and would wait if asked again.
    let rest = source.take(if start.len() < 4 { 0 } else { u64::MAX });
    let (mark, unit_bytes, is_big_endian) =
        MARKS.into_iter().find(|(mark, ..)| start.starts_with(mark)).unwrap_or((b"", 1, false));
    let source = Cursor::new(start.split_off(mark.len())).chain(rest);
    Ok(match unit_bytes {
        1 => Box::new(source),
        _ => Box::new(BufReader::new(Units { source: source.bytes(), unit_bytes, is_big_endian })),
    })
}

/// UTF-16 or UTF-32. A broken character becomes U+FFFD, which the grid then refuses with its place.
struct Units<R> {
    source: io::Bytes<R>,
    unit_bytes: usize,
    is_big_endian: bool,
}

impl<R: BufRead> Units<R> {
    fn next_unit(&mut self) -> io::Result<Option<u32>> {
        let mut unit = 0;
        for index in 0..self.unit_bytes {
            let Some(byte) = self.source.next().transpose()? else {
                return Ok((index > 0).then_some(char::REPLACEMENT_CHARACTER.into()));
            };
            let place = if self.is_big_endian { self.unit_bytes - 1 - index } else { index };
            unit |= u32::from(byte) << (8 * place);
        }
        Ok(Some(unit))
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        let character = match self.next_unit()? {
            None => return Ok(None),
            Some(high @ 0xD800..0xDC00) if self.unit_bytes == 2 => {
                let low = self.next_unit()?.unwrap_or_default();
                char::decode_utf16([high as u16, low as u16]).next().and_then(Result::ok)
            }
            Some(unit) => char::from_u32(unit),
        };
        Ok(Some(character.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }
}

impl<R: BufRead> Read for Units<R> {
    /// Only a `BufReader` calls this, so there is always room for a character.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = 0;
        while filled + char::MAX_LEN_UTF8 <= buffer.len()
            && let Some(character) = self.next_character()?
        {
            filled += character.encode_utf8(&mut buffer[filled..]).len();
        }
        Ok(filled)
    }
}
