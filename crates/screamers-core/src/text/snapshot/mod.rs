//! The whole state of a world as text. `docs/formats.md` defines it; a released version never changes.

mod read;
mod write;

pub(crate) use read::{read, starts_with};
pub(crate) use write::write;

use crate::Rules;

/// No grid starts with `@`, so even a snapshot that is cut to one byte is not mistaken for one.
const SIGNATURE: &str = "@screamers snapshot";
const VERSION: u64 = 1;
const END: &str = "end";

/// The hexadecimal digits of each timer and hunger.
fn digits(rules: Rules) -> usize {
    if rules.regrowth().max(rules.sheep_starvation()).max(rules.wolf_starvation()) < 16 { 1 } else { 2 }
}
