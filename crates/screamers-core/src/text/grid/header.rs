//! Reads the numbers `turns rows columns`, on one line or several, with labels or without.

use super::characters::{Role, fields, is_gap, split};
use super::tidy::Tidy;
use crate::World;
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::options::Options;

const EXPECTED: &str = "the header needs three numbers, `turns rows columns`";

/// The labels of the turns, the rows and the columns. Messages call each number by its first label.
const LABELS: [&[&str]; 3] = [
    &["turns", "t", "steps", "ticks"],
    &["rows", "n", "r", "h", "height"],
    &["columns", "m", "c", "cols", "w", "width"],
];

pub(super) struct Header {
    pub(super) turns: u64,
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Where the turns, the rows and the columns stand in the text.
    pub(super) places: [Place; 3],
    /// This is true if no label says which side is which, so that `rows` and `columns` may be swapped.
    pub(super) may_be_columns_first: bool,
    /// The empty cells before the header. If a spreadsheet's table starts further right, every row has as many.
    pub(super) empty_cells_before: usize,
}

#[derive(Clone, Copy)]
struct Label {
    /// Which number the label names, as an index into [`LABELS`].
    slot: usize,
    /// Whether the label rules out swapping the rows and the columns.
    fixes_order: bool,
}

impl Label {
    fn of(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let slot = LABELS.iter().position(|labels| labels.contains(&word.as_str()))?;
        // The contest's statement and its samples use N and M in opposite orders, so either may be the rows.
        Some(Self { slot, fixes_order: slot > 0 && word != "n" && word != "m" })
    }
}

/// A field of the header that should be a number, with its label if it has one.
#[derive(Clone, Copy)]
struct Value<'a> {
    label: Option<Label>,
    /// The index of its first character in its line.
    index: usize,
    text: &'a str,
}

/// Returns the values of a line such as `T=6 N=6 M=5`, `rows: 6` or `6 turns`, or `None` for a line without labels.
fn labelled_values(text: &str) -> Option<Vec<Value<'_>>> {
    // A header has at most three pairs, so a seventh word is enough to show that there are too many.
    let words: Vec<_> = split(text, |character| is_gap(character) || "=:".contains(character)).take(7).collect();
    let (pairs, []) = words.as_chunks() else { return None };
    let mut values = Vec::new();
    for &[first, second] in pairs {
        let labelled = |(_, word), (index, text)| Some(Value { label: Some(Label::of(word)?), index, text });
        values.push(labelled(first, second).or_else(|| labelled(second, first))?);
    }
    values.iter().any(|value| is_like_number(value.text)).then_some(values)
}

/// Returns up to four values of a line. The fourth is enough to show that there are too many.
fn values(text: &str) -> Vec<Value<'_>> {
    let bare = fields(text).take(4).map(|(index, text)| Value { label: None, index, text });
    labelled_values(text).unwrap_or_else(|| bare.collect())
}

pub(super) fn has_labels(text: &str) -> bool {
    labelled_values(text).is_some()
}

/// Returns whether the line is a whole header of three numbers.
pub(super) fn is_whole(text: &str) -> bool {
    fields(text).take(4).count() == 3 && fields(text).all(|(_, field)| is_number(field))
}

/// Returns whether the line starts with two numbers, or is mostly numbers.
pub(super) fn is_like_header(text: &str) -> bool {
    let numbers = |most| fields(text).take(most).filter(|(_, field)| is_like_number(field)).count();
    numbers(2) == 2 || 2 * numbers(usize::MAX) > fields(text).count()
}

fn is_number(field: &str) -> bool {
    field.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns whether the field is digits with at most one other character, such as `-6`, `6.0` or `1O`.
fn is_like_number(field: &str) -> bool {
    field.chars().any(char::is_numeric) && field.chars().filter(|character| !character.is_numeric()).count() <= 1
}

impl Header {
    pub(super) fn read(lines: &[Tidy], options: Options) -> Result<Self, ReadError> {
        let [(turns, turns_place), (rows, rows_place), (columns, columns_place)] = numbers(lines)?;
        // Digits fail to parse only when they overflow, which is past the limit too.
        let Ok(turns) = turns.parse() else {
            return Err(turns_place.error(ReadErrorKind::Header, format!("too many turns: the limit is {}", u64::MAX)));
        };
        let [rows, columns] = [rows, columns].map(|digits| digits.parse().unwrap_or(usize::MAX));
        options.check_size(rows, 1, || rows_place.clone())?;
        options.check_size(1, columns, || columns_place.clone())?;
        options.check_size(rows, columns, || rows_place.clone())?;

        let mut labels = lines.iter().flat_map(|line| values(line.text())).filter_map(|value| value.label);
        let margin = lines[0].text().chars().take_while(|&character| is_gap(character));
        Ok(Self {
            turns,
            rows,
            columns,
            places: [turns_place, rows_place, columns_place],
            may_be_columns_first: !labels.any(|label| label.fixes_order),
            empty_cells_before: margin.filter(|&character| Role::of(character) == Role::Delimiter).count(),
        })
    }
}

/// Returns the digits and the place of the turns, the rows and the columns. Labelled numbers are assigned first, and
/// the others fill the free slots in order.
fn numbers<'a>(lines: &'a [Tidy]) -> Result<[(&'a str, Place); 3], ReadError> {
    let mut found = Vec::new();
    for line in lines {
        found.extend(values(line.text()).into_iter().map(|value| (line, value)));
    }
    found.sort_by_key(|(_, value)| value.label.is_none());

    let mut numbers = [None, None, None];
    for &(line, value) in &found {
        let place = line.place(value.index);
        let first_free = numbers.iter().position(Option::is_none);
        let cause = match value.label.map(|label| label.slot).or(first_free) {
            None if lines.len() == 1 => format!("{EXPECTED}, and nothing after them"),
            None => format!("{EXPECTED}, and this is a fourth, counting from line {}", lines[0].raw.number),
            Some(slot) if numbers[slot].is_some() => format!("the header gives its {} twice", LABELS[slot][0]),
            Some(slot) if !is_number(value.text) => not_a_number(LABELS[slot][0], value.text),
            Some(slot) => {
                numbers[slot] = Some((value.text, place));
                continue;
            }
        };
        return Err(place.error(ReadErrorKind::Header, cause));
    }
    match numbers {
        [Some(turns), Some(rows), Some(columns)] => Ok([turns, rows, columns]),
        _ => Err(lines[0].place(0).error(ReadErrorKind::Header, format!("{EXPECTED}, but has {}", found.len()))),
    }
}

fn not_a_number(name: &str, text: &str) -> String {
    let fault = if text.starts_with('-') { "cannot be negative" } else { "must be a whole number" };
    let shown: String = text.chars().take(24).collect();
    format!("the header's {name} {fault}, found `{}`", shown.escape_debug())
}

/// Returns all the digits of a header that has only one or two numbers, and so may have lost its spaces.
pub(super) fn glued_digits(lines: &[Tidy]) -> Option<String> {
    let numbers: Vec<_> = lines.iter().flat_map(|line| fields(line.text())).map(|(_, field)| field).take(3).collect();
    (numbers.len() < 3 && numbers.iter().all(|number| is_number(number))).then(|| numbers.concat())
}

/// Suggests how to split the [`glued_digits`] so that they fit the size of the grid below them.
pub(super) fn hint(digits: &str, world: &World) -> Option<String> {
    let (rows, columns) = (world.rows(), world.columns());
    [(rows, columns), (columns, rows)].into_iter().find_map(|(first, second)| {
        match digits.strip_suffix(&format!("{first}{second}"))? {
            "" => Some(format!("the turns seem to be missing before `{first} {second}`")),
            turns => Some(format!("did you mean `{} {first} {second}`?", turns.parse::<u64>().ok()?)),
        }
    })
}
