//! Reads the numbers `turns rows columns`, on one line or several, with labels or without.

use super::characters::{Role, fields, is_gap, split};
use super::tidy::Tidy;
use crate::World;
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::options::Options;

const EXPECTED: &str = "the header needs three numbers, `turns rows columns`";

pub(super) struct Header {
    pub(super) turns: u64,
    pub(super) turns_place: Place,
    pub(super) rows: Side,
    pub(super) columns: Side,
    /// This is true if no label says which side is which, so that `rows` and `columns` may be swapped.
    pub(super) may_be_columns_first: bool,
    /// The empty cells before the header. If a spreadsheet's table starts further right, every row has as many.
    pub(super) empty_cells_before: usize,
}

#[derive(Clone)]
pub(super) struct Side {
    pub(super) length: usize,
    pub(super) place: Place,
}

/// What one of the three numbers counts.
#[derive(Clone, Copy)]
enum Quantity {
    Turns,
    Rows,
    Columns,
}

impl Quantity {
    const ALL: [Self; 3] = [Self::Turns, Self::Rows, Self::Columns];

    fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Rows => "rows",
            Self::Columns => "columns",
        }
    }
}

#[derive(Clone, Copy)]
struct Label {
    quantity: Quantity,
    names_a_side: bool,
}

impl Label {
    fn of(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let quantity = match word.as_str() {
            "t" | "turns" | "steps" | "ticks" => Quantity::Turns,
            "n" | "r" | "rows" | "h" | "height" => Quantity::Rows,
            "m" | "c" | "cols" | "columns" | "w" | "width" => Quantity::Columns,
            _ => return None,
        };
        // The contest's statement and its samples use N and M in opposite orders, so these labels fix no side.
        let is_contest_letter = word == "n" || word == "m";
        Some(Self { quantity, names_a_side: !matches!(quantity, Quantity::Turns) && !is_contest_letter })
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

impl<'a> Value<'a> {
    fn with_label((_, label): (usize, &str), (index, text): (usize, &'a str)) -> Option<Self> {
        Some(Self { label: Some(Label::of(label)?), index, text })
    }
}

/// Returns the values of a line such as `T=6 N=6 M=5`, `rows: 6` or `6 turns`, or `None` for a line without labels.
fn labelled_values(text: &str) -> Option<Vec<Value<'_>>> {
    // A header has at most three pairs, so a seventh word is enough to show that there are too many.
    let words: Vec<_> = split(text, |character| is_gap(character) || "=:".contains(character)).take(7).collect();
    let (pairs, []) = words.as_chunks() else { return None };
    let mut values = Vec::new();
    for &[first, second] in pairs {
        values.push(Value::with_label(first, second).or_else(|| Value::with_label(second, first))?);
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

/// The digits of one number, and where they stand.
struct Number<'a> {
    digits: &'a str,
    place: Place,
}

impl Number<'_> {
    fn into_side(self, options: Options) -> Result<Side, ReadError> {
        // Digits fail to parse only when they overflow, which is past the limit too.
        let length = self.digits.parse().unwrap_or(usize::MAX);
        options.check_size(length, 1, &self.place)?;
        Ok(Side { length, place: self.place })
    }
}

impl Header {
    pub(super) fn read(lines: &[Tidy], options: Options) -> Result<Self, ReadError> {
        let [turns, rows, columns] = numbers(lines)?;
        let Ok(turn_count) = turns.digits.parse() else {
            return Err(turns.place.error(ReadErrorKind::Header, format!("too many turns: the limit is {}", u64::MAX)));
        };
        let rows = rows.into_side(options)?;
        let columns = columns.into_side(options)?;
        options.check_size(rows.length, columns.length, &rows.place)?;

        let mut labels = lines.iter().flat_map(|line| values(line.text())).filter_map(|value| value.label);
        let margin = lines[0].text().chars().take_while(|&character| is_gap(character));
        Ok(Self {
            turns: turn_count,
            turns_place: turns.place,
            rows,
            columns,
            may_be_columns_first: !labels.any(|label| label.names_a_side),
            empty_cells_before: margin.filter(|&character| Role::of(character) == Role::Delimiter).count(),
        })
    }

    /// Returns both sides. A row may be as long as either, since the header may give the columns first.
    pub(super) fn lengths(&self) -> [usize; 2] {
        [self.rows.length, self.columns.length]
    }
}

/// Returns the turns, rows and columns. Labelled numbers are assigned first, and the others fill the rest in order.
fn numbers<'a>(lines: &'a [Tidy]) -> Result<[Number<'a>; 3], ReadError> {
    let mut found = Vec::new();
    for line in lines {
        found.extend(values(line.text()).into_iter().map(|value| (line, value)));
    }
    found.sort_by_key(|(_, value)| value.label.is_none());

    let mut numbers = [None, None, None];
    for &(line, value) in &found {
        let place = line.place(value.index);
        let first_free = Quantity::ALL.into_iter().find(|&quantity| numbers[quantity as usize].is_none());
        let cause = match value.label.map(|label| label.quantity).or(first_free) {
            None if lines.len() == 1 => format!("{EXPECTED}, and nothing after them"),
            None => format!("{EXPECTED}, and this is a fourth, counting from line {}", lines[0].raw.number),
            Some(quantity) if numbers[quantity as usize].is_some() => {
                format!("the header gives its {} twice", quantity.name())
            }
            Some(quantity) if !is_number(value.text) => not_a_number(quantity, value.text),
            Some(quantity) => {
                numbers[quantity as usize] = Some(Number { digits: value.text, place });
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

fn not_a_number(quantity: Quantity, text: &str) -> String {
    let fault = if text.starts_with('-') { "cannot be negative" } else { "must be a whole number" };
    let shown: String = text.chars().take(24).collect();
    format!("the header's {} {fault}, found `{}`", quantity.name(), shown.escape_debug())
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
