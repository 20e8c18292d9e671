//! Reads and validates one row of a snapshot.

use std::fmt::Display;

use super::format::digits;
use crate::Rules;
use crate::layer::Layers;
use crate::scan::first_invalid;
use crate::text::error::{ReadError, ReadErrorKind};
use crate::text::lines::Line;
use crate::world::layers::invalid_value;

pub(super) fn damaged(line: &Line, index: usize, cause: impl Display) -> ReadError {
    line.place(index).error(ReadErrorKind::DamagedSnapshot, format!("the snapshot is damaged: {cause}"))
}

/// Returns the animals, ground, timers and hunger of a line such as `SW. .## 300 040`. The timers and the hunger are
/// decoded into `buffers`. The loops over tiles are free of branches, so that they compile to vector code.
pub(super) fn decode<'a>(
    line: &'a Line,
    columns: usize,
    rules: Rules,
    buffers: &'a mut [Vec<u8>; 2],
) -> Result<Layers<&'a [u8]>, ReadError> {
    let digits = digits(rules);
    let text = line.bytes.trim_ascii();
    let indent = line.bytes.len() - line.bytes.trim_ascii_start().len();
    let ground_at = columns + 1;
    let timers_at = ground_at + columns + 1;
    let hunger_at = timers_at + digits * columns + 1;
    let is_after_space = |at: usize| text[at - 1] == b' ';
    if text.len() != hunger_at + digits * columns || ![ground_at, timers_at, hunger_at].into_iter().all(is_after_space)
    {
        return Err(damaged(line, 0, format!("expected animals, ground, timers and hunger for {columns} columns")));
    }
    for (numbers, at) in buffers.iter_mut().zip([timers_at, hunger_at]) {
        let field = &text[at..at + digits * columns];
        if let Some(index) = first_invalid(field.iter(), |&digit| !matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
            return Err(damaged(line, indent + at + index, "expected a hexadecimal digit, 0 to 9 or a to f"));
        }
        numbers.clear();
        match digits {
            1 => numbers.extend(field.iter().map(|&digit| unhex(digit))),
            _ => numbers.extend(field.as_chunks().0.iter().map(|&[high, low]| unhex(high) * 16 + unhex(low))),
        }
    }

    let layers = [&text[..columns], &text[ground_at..][..columns], &buffers[0], &buffers[1]];
    let Some((layer, column, cause)) = invalid_value(layers, rules) else { return Ok(layers) };
    let indexes = [column, ground_at + column, timers_at + digits * column, hunger_at + digits * column];
    Err(damaged(line, indent + indexes[layer as usize], cause))
}

fn unhex(digit: u8) -> u8 {
    digit.wrapping_sub(if digit <= b'9' { b'0' } else { b'a' - 10 })
}
