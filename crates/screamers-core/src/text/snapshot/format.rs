//! The constants that the reader and the writer of snapshots share.

use crate::Rules;

/// No grid starts with `@`, so even a snapshot that is cut to one byte is not mistaken for one.
pub(super) const SIGNATURE: &str = "@screamers snapshot";
pub(super) const VERSION: u64 = 1;
pub(super) const END: &str = "end";

/// Returns how many hexadecimal digits each timer and each hunger takes.
pub(super) fn digits(rules: Rules) -> usize {
    if rules.regrowth().max(rules.sheep_starvation()).max(rules.wolf_starvation()) < 16 { 1 } else { 2 }
}
