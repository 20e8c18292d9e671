//! Reads a snapshot, and refuses any state that no game could be in.

use std::ops::RangeInclusive;

use super::{END, SIGNATURE, VERSION, digits};
use crate::engine::storage::builder::Builder;
use crate::search::first_fault;
use crate::text::{Line, Lines};
use crate::world::layers::fault_in_row;
use crate::{Layer, ReadError, ReadErrorKind, Rules, World, size};

/// Whether the line is a snapshot's first, or what is left of it.
pub(crate) fn starts_with(line: &Line) -> bool {
    let (text, signature) = (line.bytes.trim_ascii(), SIGNATURE.as_bytes());
    text.starts_with(signature) || !line.has_ending && signature.starts_with(text)
}

/// Reads from the current line, for which [`starts_with`] holds, to the end.
pub(crate) fn read(lines: &mut Lines) -> Result<World, ReadError> {
    let first = whole(lines.current())?;
    let version = number(first, SIGNATURE, 1..=u64::MAX)?;
    if version > VERSION {
        let cause = format!("this snapshot has version {version}, newer than version {VERSION}; update Screamers");
        return Err(first.place(SIGNATURE.len() + 1).error(ReadErrorKind::NewerSnapshot, cause));
    }
    let sides = 1..=World::MAX_SIDE as u64;
    let rows = number(next(lines)?, "rows", sides.clone())? as usize;
    let columns = number(next(lines)?, "columns", sides)? as usize;
    size::check(rows, columns).map_err(|error| lines.current().place(0).size_error(error))?;
    let turn = number(next(lines)?, "turn", 0..=u64::MAX)?;
    let mut duration = |name| Ok(number(next(lines)?, name, 1..=255)? as u8);
    let rules = Rules::new(duration("regrowth")?, duration("sheep-starvation")?, duration("wolf-starvation")?)
        .map_err(|error| damaged(lines.current(), 0, error))?;

    let mut builder = Builder::new(columns, rules, Some(rows));
    let mut decoder = Decoder { rules, timers: vec![0; columns], hunger: vec![0; columns] };
    for row in 0..rows {
        let line = next(lines)?;
        if line.bytes.trim_ascii() == END.as_bytes() {
            return Err(damaged(line, 0, format_args!("it ends after {row} of its {rows} rows")));
        }
        builder.push_layers(decoder.decode(line)?).map_err(|error| line.place(0).size_error(error))?;
        lines.count_row(columns);
    }
    if next(lines)?.bytes.trim_ascii() != END.as_bytes() {
        return Err(damaged(lines.current(), 0, format_args!("expected `{END}` after row {rows}")));
    }
    if skip_blanks(lines)? {
        return Err(damaged(lines.current(), 0, format_args!("text follows `{END}`")));
    }
    Ok(World { planes: builder.finish(), turn })
}

fn damaged(line: &Line, index: usize, cause: impl std::fmt::Display) -> ReadError {
    line.place(index).error(ReadErrorKind::DamagedSnapshot, format!("the snapshot is damaged: {cause}"))
}

fn skip_blanks(lines: &mut Lines) -> Result<bool, ReadError> {
    while lines.advance()? {
        if !lines.current().bytes.trim_ascii().is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn next<'a>(lines: &'a mut Lines) -> Result<&'a Line, ReadError> {
    skip_blanks(lines)?;
    whole(lines.current())
}

fn whole(line: &Line) -> Result<&Line, ReadError> {
    if line.has_ending {
        return Ok(line);
    }
    let cause = format!("the snapshot is truncated: it must close with the line `{END}` and a line end");
    Err(line.place(line.text().chars().count()).error(ReadErrorKind::DamagedSnapshot, cause))
}

fn number(line: &Line, name: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
    let value = line.text().trim_ascii().strip_prefix(name).and_then(|rest| rest.strip_prefix(' ')?.parse().ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        damaged(line, 0, format_args!("expected `{name}` and a number from {} to {}", range.start(), range.end()))
    })
}

/// Turns a row's line into layers. Its loops over tiles are free of branches, so that they compile to vector code.
struct Decoder {
    rules: Rules,
    timers: Vec<u8>,
    hunger: Vec<u8>,
}

impl Decoder {
    fn decode<'a>(&'a mut self, line: &'a Line) -> Result<[&'a [u8]; 4], ReadError> {
        let (columns, digits) = (self.timers.len(), digits(self.rules));
        let text = line.bytes.trim_ascii();
        let indent = line.bytes.len() - line.bytes.trim_ascii_start().len();
        let timers_at = 2 * (columns + 1);
        let hunger_at = timers_at + digits * columns + 1;
        if text.len() != hunger_at + digits * columns
            || [columns, timers_at - 1, hunger_at - 1].map(|at| text[at]) != *b"   "
        {
            let cause = format_args!("expected animals, ground, timers and hunger for {columns} columns");
            return Err(damaged(line, 0, cause));
        }
        let refuse = |index, cause| damaged(line, indent + index, cause);
        for (numbers, at) in [(&mut self.timers, timers_at), (&mut self.hunger, hunger_at)] {
            let field = &text[at..at + digits * columns];
            if let Some(index) = first_fault(field.iter(), |&digit| !matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
                return Err(refuse(at + index, "expected a hexadecimal digit, 0 to 9 or a to f"));
            }
            match digits {
                1 => fill(numbers, field.iter().map(|&digit| unhex(digit))),
                _ => fill(numbers, field.as_chunks().0.iter().map(|&[high, low]| unhex(high) * 16 + unhex(low))),
            }
        }

        let layers = [&text[..columns], &text[columns + 1..timers_at - 1], &self.timers, &self.hunger];
        match fault_in_row(layers, self.rules) {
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
