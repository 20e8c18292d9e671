//! Turns UTF-16 that has a byte-order mark into UTF-8. All other bytes pass as they are.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// A source whose own buffer is no larger reads straight into this one.
const BUFFER_BYTES: usize = 1 << 16;

pub(super) fn to_utf8(source: &mut dyn BufRead) -> impl BufRead {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(Fused(Some(source)));
    BufReader::with_capacity(BUFFER_BYTES, decoder)
}

/// Never reads past the end, as the decoder would. A terminal signals its end once, and waits if it is asked again.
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
