//! Reads a snapshot, and refuses any state that no game could be in.

use std::ops::RangeInclusive;

use super::{END, NOBODY, SIGNATURE, VERSION, digits};
use crate::engine::{Builder, RowCounters};
use crate::text::{Line, Lines};
use crate::tile::symbol::{CARCASS, GRASS, SHEEP, SOIL, WOLF};
use crate::{ReadError, ReadErrorKind, Rules, World, size};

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
    let mut decoder = Decoder { rules, columns, counters: RowCounters::new(columns), hunger: vec![0; columns] };
    for row in 0..rows {
        let line = next(lines)?;
        if line.bytes.trim_ascii() == END.as_bytes() {
            return Err(damaged(line, 0, format_args!("it ends after {row} of its {rows} rows")));
        }
        decoder.decode(line)?;
        builder.push_counters(&decoder.counters).map_err(|error| line.place(0).size_error(error))?;
        lines.count_row(columns);
    }
    if next(lines)?.bytes.trim_ascii() != END.as_bytes() {
        return Err(damaged(lines.current(), 0, format_args!("expected `{END}` after row {rows}")));
    }
    if skip_blanks(lines)? {
        return Err(damaged(lines.current(), 0, format_args!("text follows `{END}`")));
    }
    Ok(World { turn, ..builder.finish() })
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

/// Turns a row's line into counters. Its loops over tiles are free of branches, so that they compile to vector code.
struct Decoder {
    rules: Rules,
    columns: usize,
    counters: RowCounters,
    hunger: Vec<u8>,
}

impl Decoder {
    fn decode(&mut self, line: &Line) -> Result<(), ReadError> {
        let (columns, digits, rules) = (self.columns, digits(self.rules), self.rules);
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
        let RowCounters { sheep, wolves, soil, carcass } = &mut self.counters;
        let (soil, hunger) = (&mut soil[..columns], &mut self.hunger[..]);
        for (numbers, at) in [(&mut *soil, timers_at), (&mut *hunger, hunger_at)] {
            let field = &text[at..at + digits * columns];
            if let Some(index) = first_fault(field.iter(), |&digit| !matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
                return Err(refuse(at + index, "expected a hexadecimal digit, 0 to 9 or a to f"));
            }
            match digits {
                1 => fill(numbers, field.iter().map(|&digit| unhex(digit))),
                _ => fill(numbers, field.as_chunks().0.iter().map(|&[high, low]| unhex(high) * 16 + unhex(low))),
            }
        }

        let (animals, ground) = (&text[..columns], &text[columns + 1..timers_at - 1]);
        let on = |symbol: u8, wanted: u8, value: u8| if symbol == wanted { value } else { 0 };
        let hunger_limit = |animal| {
            on(animal, SHEEP, rules.sheep_starvation())
                | on(animal, WOLF, rules.wolf_starvation())
                | on(animal, NOBODY, 1)
        };
        if let Some(column) =
            first_fault(animals.iter().zip(&*hunger), |(&animal, &hunger)| hunger >= hunger_limit(animal))
        {
            return Err(match animals[column] {
                SHEEP | WOLF => refuse(hunger_at + digits * column, "an animal with this hunger has starved"),
                NOBODY => refuse(hunger_at + digits * column, "there is hunger without an animal"),
                _ => refuse(column, "an animal is `S`, `W`, or `.` for none"),
            });
        }
        let is_sound = |ground: u8, timer: u8| {
            (timer.wrapping_sub(1) < on(ground, SOIL, rules.regrowth()))
                | (timer == 0) & ((ground == GRASS) | (ground == CARCASS))
        };
        if let Some(column) = first_fault(ground.iter().zip(&*soil), |(&ground, &timer)| !is_sound(ground, timer)) {
            return Err(match ground[column] {
                SOIL => refuse(timers_at + digits * column, "soil's timer must be from 1 to the regrowth"),
                GRASS | CARCASS => refuse(timers_at + digits * column, "only soil has a timer"),
                _ => refuse(columns + 1 + column, "ground is `.`, `#` or `*`"),
            });
        }

        for (lives, kind, life) in [(sheep, SHEEP, rules.sheep_starvation()), (wolves, WOLF, rules.wolf_starvation())] {
            fill(
                lives,
                animals.iter().zip(&*hunger).map(|(&animal, &hunger)| on(animal, kind, life.wrapping_sub(hunger))),
            );
        }
        fill(carcass, ground.iter().map(|&ground| u8::from(ground == CARCASS)));
        Ok(())
    }
}

/// Looks for the place only once a pass without an early exit has shown that there is one.
fn first_fault<T>(mut items: impl Iterator<Item = T> + Clone, is_fault: impl Fn(T) -> bool) -> Option<usize> {
    let faults = items.clone().fold(0, |faults, item| faults | u8::from(is_fault(item)));
    if faults == 0 { None } else { items.position(is_fault) }
}

fn fill(bytes: &mut [u8], values: impl Iterator<Item = u8>) {
    bytes.iter_mut().zip(values).for_each(|(byte, value)| *byte = value);
}

fn unhex(digit: u8) -> u8 {
    digit.wrapping_sub(if digit <= b'9' { b'0' } else { b'a' - 10 })
}
