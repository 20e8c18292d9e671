//! The line `turns rows columns`.

use super::row::{Mark, is_delimiter};
use super::{Line, Place, ReadError, ReadErrorKind};
use crate::{World, size};

pub(super) struct Header {
    pub(super) turns: u64,
    /// Rows and columns, in either order, with their places.
    pub(super) sides: [(usize, Place); 2],
    /// A spreadsheet whose table starts further right puts as many empty cells before every line.
    pub(super) empty_cells_before: usize,
}

/// The pieces of a line between spaces, separators and quotes, each with the index of its first character.
pub(super) fn fields(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_between = |character| !matches!(Mark::of(character), Mark::Tiles(_) | Mark::Other);
    let indexed = text.split(is_between).scan(0, |index, field| {
        let start = *index;
        *index += field.chars().count() + 1;
        Some((start, field))
    });
    indexed.filter(|(_, field)| !field.is_empty())
}

fn is_number(field: &str) -> bool {
    field.bytes().all(|byte| byte.is_ascii_digit())
}

impl Header {
    /// Whether the line is three whole numbers.
    pub(super) fn is_one(text: &str) -> bool {
        fields(text).take(4).count() == 3 && fields(text).all(|(_, field)| is_number(field))
    }

    pub(super) fn read(line: &Line) -> Result<Self, ReadError> {
        let text = line.text();
        let fields: Vec<_> = fields(&text).take(4).collect();
        let wrong = |index, cause: String| Err(line.place(index).error(ReadErrorKind::Header, cause));
        let names = ["turns", "rows", "columns"];
        if let Some(((index, field), name)) = fields.iter().zip(names).find(|((_, field), _)| !is_number(field)) {
            let field: String = field.chars().take(24).collect();
            let what = if field.starts_with('-') { "cannot be negative" } else { "must be a whole number" };
            return wrong(*index, format!("the header's {name} {what}, found `{}`", field.escape_debug()));
        }
        let expected = "the header needs three numbers, `turns rows columns`";
        let [turns, first, second] = match fields[..] {
            [turns, first, second] => [turns, first, second],
            [_, _, _, (index, _)] => return wrong(index, format!("{expected}, and nothing after them")),
            _ => return wrong(0, format!("{expected}, but has {}", fields.len())),
        };
        let Ok(turn_count) = turns.1.parse() else {
            return wrong(turns.0, format!("too many turns: the limit is {}", u64::MAX));
        };
        // Digits only fail to parse when they overflow, which the size check refuses too.
        let sides = [first, second].map(|(index, field)| (field.parse().unwrap_or(usize::MAX), line.place(index)));
        for (side, place) in &sides {
            size::check(*side, 1).map_err(|error| place.size_error(error))?;
        }
        size::check(sides[0].0, sides[1].0).map_err(|error| sides[0].1.size_error(error))?;
        let empty_cells_before = text.chars().take(turns.0).filter(|&character| is_delimiter(character)).count();
        Ok(Self { turns: turn_count, sides, empty_cells_before })
    }
}

/// What a header with too few numbers may have meant, given the grid under it.
pub(super) fn hint(text: &str, world: &World) -> Option<String> {
    let digits: String = fields(text).map(|(_, field)| field).collect();
    let (rows, columns) = (world.rows(), world.columns());
    [(rows, columns), (columns, rows)].into_iter().find_map(|(first, second)| {
        match digits.strip_suffix(&format!("{first}{second}"))? {
            "" => Some(format!("the turns seem to be missing before `{first} {second}`")),
            turns => Some(format!("did you mean `{} {first} {second}`?", turns.parse::<u64>().ok()?)),
        }
    })
}

/// Whether a hint can come of the line: it is one or two numbers.
pub(super) fn may_be_glued(text: &str) -> bool {
    fields(text).nth(2).is_none() && fields(text).all(|(_, field)| is_number(field))
}
