//! Prints JSON, and reads the stored formats, which are JSON objects with a `format` and a `version`.

use std::io::Read;

use anyhow::anyhow;
use command_io::printable_json;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::abridged;

/// The limit on a stored file, which keeps an endless input from filling the memory.
const MAX_BYTES: usize = 256 << 20;

/// Returns one line of JSON, with no character in it that could drive a terminal.
pub fn to_json(value: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string(value).map(|json| printable_json(&json))
}

/// Reads a stored file in UTF-8 or UTF-16. `what` names the kind of file in an error. The error is an
/// [`io::Error`](std::io::Error) only if the file could not be read.
pub(crate) fn load<T: DeserializeOwned>(file: impl Read, what: &str, format: &str, version: u64) -> anyhow::Result<T> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Header {
        format: String,
        version: u64,
    }

    // The cause is abridged, because serde_json's errors quote an unexpected string in full, however long it is.
    let invalid = |cause: String| anyhow!("not {what} that this release reads: {}", abridged(&cause, 240));
    let mut text = Vec::new();
    let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    if utf8.take(MAX_BYTES as u64 + 1).read_to_end(&mut text)? > MAX_BYTES {
        return Err(invalid(format!("it is longer than the limit of {} MiB", MAX_BYTES >> 20)));
    }
    // The header is checked first, because the other keys of a later version would give a puzzling error.
    let header: Header = serde_json::from_slice(&text).map_err(|error| invalid(error.to_string()))?;
    if header.format != format {
        return Err(invalid(format!("the format must be \"{format}\"")));
    }
    if header.version != version {
        return Err(invalid(format!("expected version {version}, found version {}", header.version)));
    }
    serde_json::from_slice(&text).map_err(|error| invalid(error.to_string()))
}
