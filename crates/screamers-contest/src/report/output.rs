//! What a program printed, as text for a report.

const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 15;

/// Returns the last lines of stderr.
pub(super) fn end_of(stderr: &[u8]) -> String {
    let end = text(&stderr[stderr.len().saturating_sub(STDERR_BYTES)..]);
    let lines: Vec<_> = end.split_inclusive('\n').collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].concat()
}

/// Converts bytes to text. A byte that is not valid UTF-8 is written as an escape such as `\xff`.
pub(super) fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
