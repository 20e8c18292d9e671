//! JSON for a terminal, and from a file.

use std::io::Read;

use command_io::printable_json;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

/// One line of JSON that is safe on a terminal.
pub(crate) fn to_json(value: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string(value).map(|json| printable_json(&json))
}

/// A file as UTF-8 with no byte-order mark, which is all that the JSON reader takes.
pub(crate) fn as_utf8(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}
