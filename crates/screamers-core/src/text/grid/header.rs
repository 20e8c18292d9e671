//! The numbers `turns rows columns`, on one line or several, with labels or without.

use super::mark::{Mark, fields, is_gap, split};
use super::tidy::Tidy;
use super::{Place, ReadError, ReadErrorKind};
use crate::{World, size};

const NAMES: [&str; 3] = ["turns", "rows", "columns"];
const EXPECTED: &str = "the header needs three numbers, `turns rows columns`";

pub(super) struct Header {
    pub(super) turns: (u64, Place),
    /// Rows and columns, with their places.
    pub(super) sides: [(usize, Place); 2],
    /// Whether no label says which side is which.
    pub(super) may_be_columns_first: bool,
    /// A spreadsheet whose table starts further right puts as many empty cells before every line.
    pub(super) empty_cells_before: usize,
}

#[derive(Clone, Copy)]
struct Label {
    /// An index into `NAMES`.
    slot: usize,
    names_a_side: bool,
}

impl Label {
    fn of(word: &str) -> Option<Self> {
        let (slot, names_a_side) = match word.to_ascii_lowercase().as_str() {
            "t" | "turns" | "steps" | "ticks" => (0, false),
            // The contest's letters, which its prose and its samples use in different orders.
            "n" => (1, false),
            "m" => (2, false),
            "r" | "rows" | "h" | "height" => (1, true),
            "c" | "cols" | "columns" | "w" | "width" => (2, true),
            _ => return None,
        };
        Some(Self { slot, names_a_side })
    }
}

/// What stands for a number: its label, the index of its first character, and its text.
type Value<'a> = (Option<Label>, usize, &'a str);

/// The values of a line such as `T=6 N=6 M=5`, `rows: 6` or `6 turns`.
fn labelled(text: &str) -> Option<Vec<Value<'_>>> {
    let words: Vec<_> = split(text, |character| is_gap(character) || "=:".contains(character)).take(7).collect();
    let (pairs, []) = words.as_chunks() else { return None };
    let value = |(_, label), (index, value)| Some((Some(Label::of(label)?), index, value));
    let values = pairs.iter().map(|&[first, second]| value(first, second).or_else(|| value(second, first)));
    values.collect::<Option<Vec<_>>>().filter(|values| values.iter().any(|(.., value)| is_like_number(value)))
}

pub(super) fn has_labels(text: &str) -> bool {
    labelled(text).is_some()
}

/// Whether the line is three whole numbers.
pub(super) fn is_whole(text: &str) -> bool {
    fields(text).take(4).count() == 3 && fields(text).all(|(_, field)| is_number(field))
}

/// Whether the line starts with two numbers, or is mostly numbers.
pub(super) fn is_like_one(text: &str) -> bool {
    let numbers = |most| fields(text).take(most).filter(|(_, field)| is_like_number(field)).count();
    numbers(2) == 2 || 2 * numbers(usize::MAX) > fields(text).count()
}

fn is_number(field: &str) -> bool {
    field.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits with at most one slip, such as `-6`, `6.0` or `1O`.
fn is_like_number(field: &str) -> bool {
    field.chars().any(char::is_numeric) && field.chars().filter(|character| !character.is_numeric()).count() <= 1
}

impl Header {
    /// Reads one line or more. A labelled number takes its own place, and the others fill the rest in order.
    pub(super) fn read(lines: &[Tidy]) -> Result<Self, ReadError> {
        let mut values = Vec::new();
        for line in lines {
            let bare = || fields(line.text()).take(4).map(|(index, field)| (None, index, field)).collect();
            values.extend(labelled(line.text()).unwrap_or_else(bare).into_iter().map(|value| (line, value)));
        }
        let mut slots: [Option<(&str, Place)>; 3] = Default::default();
        let with_label = |wanted| values.iter().filter(move |(_, (label, ..))| label.is_some() == wanted);
        for &(line, (label, index, value)) in with_label(true).chain(with_label(false)) {
            let place = line.place(index);
            let cause = match label.map(|label| label.slot).or_else(|| slots.iter().position(Option::is_none)) {
                None if lines.len() == 1 => format!("{EXPECTED}, and nothing after them"),
                None => format!("{EXPECTED}, and this is a fourth, counting from line {}", lines[0].raw.number),
                Some(slot) if slots[slot].is_some() => format!("the header gives its {} twice", NAMES[slot]),
                Some(slot) if !is_number(value) => {
                    let what = if value.starts_with('-') { "cannot be negative" } else { "must be a whole number" };
                    let value: String = value.chars().take(24).collect();
                    format!("the header's {} {what}, found `{}`", NAMES[slot], value.escape_debug())
                }
                Some(slot) => {
                    slots[slot] = Some((value, place));
                    continue;
                }
            };
            return Err(place.error(ReadErrorKind::Header, cause));
        }
        let [Some(turns), Some(first), Some(second)] = slots else {
            return Err(lines[0]
                .place(0)
                .error(ReadErrorKind::Header, format!("{EXPECTED}, but has {}", values.len())));
        };
        let Ok(count) = turns.0.parse() else {
            return Err(turns.1.error(ReadErrorKind::Header, format!("too many turns: the limit is {}", u64::MAX)));
        };
        // Digits only fail to parse when they overflow, which the size check refuses too.
        let sides = [first, second].map(|(side, place)| (side.parse().unwrap_or(usize::MAX), place));
        for (side, place) in &sides {
            size::check(*side, 1).map_err(|error| place.size_error(error))?;
        }
        size::check(sides[0].0, sides[1].0).map_err(|error| sides[0].1.size_error(error))?;
        let margin = lines[0].text().chars().take_while(|&character| is_gap(character));
        Ok(Self {
            turns: (count, turns.1),
            sides,
            may_be_columns_first: !values.iter().any(|(_, (label, ..))| label.is_some_and(|label| label.names_a_side)),
            empty_cells_before: margin.filter(|&character| Mark::of(character) == Mark::Delimiter).count(),
        })
    }
}

/// The digits of a header that is one or two numbers, and so may have lost its spaces.
pub(super) fn glued_digits(lines: &[Tidy]) -> Option<String> {
    let numbers: Vec<_> = lines.iter().flat_map(|line| fields(line.text())).map(|(_, field)| field).take(3).collect();
    (numbers.len() < 3 && numbers.iter().all(|number| is_number(number))).then(|| numbers.concat())
}

/// What those digits may have meant, given the grid under them.
pub(super) fn hint(digits: &str, world: &World) -> Option<String> {
    let (rows, columns) = (world.rows(), world.columns());
    [(rows, columns), (columns, rows)].into_iter().find_map(|(first, second)| {
        match digits.strip_suffix(&format!("{first}{second}"))? {
            "" => Some(format!("the turns seem to be missing before `{first} {second}`")),
            turns => Some(format!("did you mean `{} {first} {second}`?", turns.parse::<u64>().ok()?)),
        }
    })
}
