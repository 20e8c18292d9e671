//! What a program printed, as text for a report.

const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 15;

/// The last lines of stderr.
pub(super) fn end_of(stderr: &[u8]) -> String {
    let end = text(&stderr[stderr.len().saturating_sub(STDERR_BYTES)..]);
    let lines: Vec<_> = end.split_inclusive('\n').collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].concat()
}

/// Bytes as text, with those that are not UTF-8 written as `\xff`.
pub(super) fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
