//! Converts UTF-16 that has a byte-order mark to UTF-8, and passes all other bytes on unchanged.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// If the source is a `BufReader` whose buffer is no larger than this, reads bypass that buffer, which saves a copy.
const BUFFER_BYTES: usize = 1 << 16;

pub(super) fn to_utf8(source: &mut dyn BufRead) -> impl BufRead {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(Fused(Some(source)));
    BufReader::with_capacity(BUFFER_BYTES, decoder)
}

/// Stops reading a source once it has ended. The decoder would read again, and a terminal would then wait for more.
struct Fused<'a>(Option<&'a mut dyn BufRead>);

impl Read for Fused<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(source) = &mut self.0 else { return Ok(0) };
        let length = source.read(buffer)?;
        if length == 0 {
            self.0 = None;
        }
        Ok(length)
    }
}
