//! Reads and validates one row of a snapshot.

use std::fmt::Display;

use super::format::digits;
use crate::layer::Layers;
use crate::scan::first_invalid;
use crate::text::error::{ReadError, ReadErrorKind};
use crate::text::lines::Line;
use crate::world::layers::invalid_value;
use crate::{Layer, Rules};

pub(super) fn damaged(line: &Line, index: usize, cause: impl Display) -> ReadError {
    line.place(index).error(ReadErrorKind::DamagedSnapshot, format!("the snapshot is damaged: {cause}"))
}

/// Turns a row's line into layers. Its loops over tiles are free of branches, so that they compile to vector code.
pub(super) struct Decoder {
    rules: Rules,
    timers: Vec<u8>,
    hunger: Vec<u8>,
}

impl Decoder {
    pub(super) fn new(columns: usize, rules: Rules) -> Self {
        Self { rules, timers: vec![0; columns], hunger: vec![0; columns] }
    }

    /// Returns the animals, ground, timers and hunger of a line such as `SW. .## 300 040`.
    pub(super) fn decode<'a>(&'a mut self, line: &'a Line) -> Result<Layers<&'a [u8]>, ReadError> {
        let columns = self.timers.len();
        let digits = digits(self.rules);
        let text = line.bytes.trim_ascii();
        let indent = line.bytes.len() - line.bytes.trim_ascii_start().len();
        let timers_at = 2 * (columns + 1);
        let hunger_at = timers_at + digits * columns + 1;
        let spaces_at = [columns, timers_at - 1, hunger_at - 1];
        if text.len() != hunger_at + digits * columns || spaces_at.iter().any(|&at| text[at] != b' ') {
            let cause = format_args!("expected animals, ground, timers and hunger for {columns} columns");
            return Err(damaged(line, 0, cause));
        }
        let refuse = |index, cause| damaged(line, indent + index, cause);
        for (numbers, at) in [(&mut self.timers, timers_at), (&mut self.hunger, hunger_at)] {
            let field = &text[at..at + digits * columns];
            if let Some(index) = first_invalid(field.iter(), |&digit| !matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
                return Err(refuse(at + index, "expected a hexadecimal digit, 0 to 9 or a to f"));
            }
            match digits {
                1 => fill(numbers, field.iter().map(|&digit| unhex(digit))),
                _ => fill(numbers, field.as_chunks().0.iter().map(|&[high, low]| unhex(high) * 16 + unhex(low))),
            }
        }

        let layers = Layers {
            animals: &text[..columns],
            ground: &text[columns + 1..timers_at - 1],
            timers: &self.timers,
            hunger: &self.hunger,
        };
        match invalid_value(layers, self.rules) {
            None => Ok(layers),
            Some((Layer::Animals, column, cause)) => Err(refuse(column, cause)),
            Some((Layer::Ground, column, cause)) => Err(refuse(columns + 1 + column, cause)),
            Some((Layer::Timers, column, cause)) => Err(refuse(timers_at + digits * column, cause)),
            Some((Layer::Hunger, column, cause)) => Err(refuse(hunger_at + digits * column, cause)),
        }
    }
}

fn fill(bytes: &mut [u8], values: impl Iterator<Item = u8>) {
    bytes.iter_mut().zip(values).for_each(|(byte, value)| *byte = value);
}

fn unhex(digit: u8) -> u8 {
    digit.wrapping_sub(if digit <= b'9' { b'0' } else { b'a' - 10 })
}
