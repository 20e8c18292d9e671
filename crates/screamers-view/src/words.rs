//! Numbers in sentences.

/// Returns a count with its noun, such as `1 turn` or `2 turns`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
