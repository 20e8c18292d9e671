//! Reads a snapshot, which may be indented, trimmed or in a code fence.

use std::array;
use std::ops::RangeInclusive;

use super::format::{END, SIGNATURE, VERSION};
use super::row::{damaged, decode};
use crate::engine::storage::builder::Builder;
use crate::text::error::{ReadError, ReadErrorKind};
use crate::text::fence;
use crate::text::lines::{Line, Lines};
use crate::text::options::Options;
use crate::text::reading::Reading;
use crate::{Rules, World};

/// Returns whether the line is the first line of a snapshot, which may be cut off in the middle.
pub(in crate::text) fn starts_with(line: &Line) -> bool {
    let text = content(line);
    text.starts_with(SIGNATURE) || !line.has_ending && !text.is_empty() && SIGNATURE.starts_with(&text)
}

/// Reads to the end of the text. [`starts_with`] must be true of the current line.
pub(in crate::text) fn read(lines: &mut Lines, options: Options) -> Result<Reading, ReadError> {
    let header_places = array::repeat(lines.current().place(0));
    check_version(whole(lines.current())?)?;
    let sides = 1..=World::MAX_SIDE as u64;
    let rows = number(next(lines)?, "rows", sides.clone())? as usize;
    let columns = number(next(lines)?, "columns", sides)? as usize;
    options.check_size(rows, columns, || lines.current().place(0))?;
    let turn = number(next(lines)?, "turn", 0..=u64::MAX)?;
    let rules = read_rules(lines)?;

    let mut builder = Builder::new(columns, rules, Some(rows));
    let mut buffers = [Vec::new(), Vec::new()];
    for row in 0..rows {
        let line = next(lines)?;
        let layers = match decode(line, columns, rules, &mut buffers) {
            Ok(layers) => layers,
            Err(_) if is_end(line) => return Err(damaged(line, 0, format!("it ends after {row} of its {rows} rows"))),
            Err(error) => return Err(error),
        };
        builder.push_layers(layers).map_err(|error| line.place(0).size_error(error))?;
        lines.count_row(columns);
    }
    if !is_end(next(lines)?) {
        return Err(damaged(lines.current(), 0, format!("expected `{END}` after row {rows}")));
    }
    check_after_end(lines)?;
    let world = World { planes: builder.finish(), turn };
    Ok(Reading { world, turns: None, is_snapshot: true, notes: Vec::new(), header_places, first_ground: None })
}

fn check_version(line: &Line) -> Result<(), ReadError> {
    let version = number(line, SIGNATURE, 1..=u64::MAX)?;
    if version > VERSION {
        let cause = format!("this snapshot has version {version}, newer than version {VERSION}; update Screamers");
        return Err(line.place(SIGNATURE.len() + 1).error(ReadErrorKind::NewerSnapshot, cause));
    }
    Ok(())
}

fn read_rules(lines: &mut Lines) -> Result<Rules, ReadError> {
    let regrowth = number(next(lines)?, "regrowth", 1..=255)? as u8;
    let sheep_starvation = number(next(lines)?, "sheep-starvation", 1..=255)? as u8;
    let wolf_starvation = number(next(lines)?, "wolf-starvation", 1..=255)? as u8;
    Rules::new(regrowth, sheep_starvation, wolf_starvation).map_err(|error| damaged(lines.current(), 0, error))
}

/// Refuses text after `end`, unless a code fence comes between them. A second snapshot is always refused.
fn check_after_end(lines: &mut Lines) -> Result<(), ReadError> {
    let mut is_fenced_off = ends_in_fence(lines.current());
    while skip_blanks(lines)? {
        let line = lines.current();
        if starts_with(line) {
            return Err(damaged(line, 0, "a second snapshot starts here; put each snapshot in its own file"));
        }
        if !is_fenced_off && !content(line).is_empty() {
            return Err(damaged(line, 0, format!("text follows `{END}`")));
        }
        is_fenced_off |= ends_in_fence(line);
    }
    Ok(())
}

/// Moves to the next line that is not blank, and returns whether there is one.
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

/// Refuses a line that has no line end, because the file was cut off there. Only `end` may lack one.
fn whole(line: &Line) -> Result<&Line, ReadError> {
    if line.has_ending || is_end(line) {
        return Ok(line);
    }
    let cause = format!("the snapshot is truncated: it must close with the line `{END}`");
    Err(line.place(line.text().chars().count()).error(ReadErrorKind::DamagedSnapshot, cause))
}

fn number(line: &Line, name: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
    let value = content(line).strip_prefix(name).and_then(|rest| rest.strip_prefix(' ')?.parse().ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        damaged(line, 0, format!("expected `{name}` and a number from {} to {}", range.start(), range.end()))
    })
}

fn is_end(line: &Line) -> bool {
    content(line) == END
}

/// Returns the line without its fences and the space around it.
fn content(line: &Line) -> String {
    let text = line.text();
    text[fence::strip(&text).range].trim().to_owned()
}

fn ends_in_fence(line: &Line) -> bool {
    fence::strip(&line.text()).ends_in_fence
}
