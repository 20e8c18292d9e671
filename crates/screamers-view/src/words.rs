//! Numbers in sentences.

/// `1 turn`, `2 turns`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
