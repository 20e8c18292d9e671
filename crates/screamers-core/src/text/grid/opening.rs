//! Reads the lines above the grid: any titles, and then a header, a first row or a snapshot.
//!
//! `S // sheep` is a row in a file with no header, but a title if a header follows it. So such lines are held back
//! until a line arrives that can be only one thing. That line is the *landmark*, and it decides what the others are.

use super::characters::is_gap;
use super::doubts::Doubts;
use super::header::{self, Header};
use super::shape::Frame;
use super::tidy::Tidy;
use super::title::{self, MAX_TITLES, Meaning};
use super::{body, comment, row};
use crate::text::error::{Place, ReadError, ReadErrorKind};
use crate::text::lines::{Line, Lines};
use crate::text::note::Note;
use crate::text::options::Options;
use crate::text::reading::Reading;
use crate::text::snapshot;

/// A row of more bytes than this is never taken for a title.
const WIDEST_TITLE: usize = 200;

/// The first line whose meaning does not depend on the lines below it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landmark {
    /// Three whole numbers on one line.
    WholeHeader,
    Snapshot,
    /// A row that cannot be a title.
    Row,
    /// The end of the text.
    End,
}

/// Reads the whole text, whichever kind it turns out to be.
pub(in crate::text) fn read(lines: &mut Lines, options: Options) -> Result<Reading, ReadError> {
    let mut held = Vec::new();
    let mut doubts = Doubts::default();
    let landmark = find_landmark(lines, &mut held, &mut doubts)?;
    if landmark == Landmark::WholeHeader {
        lines.advance()?;
    }
    let mut above_rows: Vec<_> = held.iter().map(Tidy::of).collect();
    let rows = above_rows.split_off(start_of_rows(&above_rows, landmark));
    let (header, titles): (Vec<_>, Vec<_>) = above_rows.into_iter().partition(|line| is_in_header(line, landmark));

    let mut reading = if !header.is_empty() {
        let numbers = Header::read(&header, options)
            .map_err(|error| with_hint(&error, &header, &rows, lines, options).unwrap_or(error))?;
        check_banners(&titles, &numbers, &header[0])?;
        body::read(&rows, lines, Frame::Header(numbers), options)?
    } else if landmark == Landmark::Snapshot {
        snapshot::read(lines, options)?
    } else if landmark == Landmark::End && rows.is_empty() {
        return Err(no_grid(&titles));
    } else {
        check_titles(&titles, rows.first().unwrap_or(&Tidy::of(lines.current())))?;
        body::read(&rows, lines, Frame::Headerless(doubts), options)?
    };
    let titles = titles.iter().filter(|title| !title.is_fence());
    reading.notes.splice(..0, titles.map(|title| Note::SkippedTitle { place: title.raw.place(0) }));
    Ok(reading)
}

/// Reads up to the landmark, which becomes the current line, and collects the lines above it in `held`. Blank lines go
/// to `doubts` instead. A landmark that is a whole header is held too.
fn find_landmark(lines: &mut Lines, held: &mut Vec<Line>, doubts: &mut Doubts) -> Result<Landmark, ReadError> {
    let mut holds_a_row = false;
    while lines.advance()? {
        let line = Tidy::of(lines.current());
        let is_wide = line.text().len() > WIDEST_TITLE;
        if line.is_bare && is_wide {
            return Ok(Landmark::Row);
        }
        check_encoding(&line)?;
        let is_full = held.len() == MAX_TITLES;
        match Meaning::of(&line) {
            Meaning::Blank => doubts.see_blank(&row::read(&line)?),
            _ if snapshot::starts_with(line.raw) => return Ok(Landmark::Snapshot),
            Meaning::Numbers if header::is_whole(line.text()) => {
                held.push(line.raw.clone());
                return Ok(Landmark::WholeHeader);
            }
            Meaning::Row if is_wide || is_full || !may_be_title(&line) => return Ok(Landmark::Row),
            _ if is_full && holds_a_row => return Ok(Landmark::Row),
            _ if is_full => {
                let cause = format!("no header or grid in the first {MAX_TITLES} lines of text");
                return Err(held[0].place(0).error(ReadErrorKind::TooLarge, cause));
            }
            meaning => {
                holds_a_row |= meaning == Meaning::Row;
                held.push(line.raw.clone());
            }
        }
    }
    Ok(Landmark::End)
}

/// Returns the index of the first held line that is a row of the grid, or the number of held lines if none is.
fn start_of_rows(held: &[Tidy], landmark: Landmark) -> usize {
    let header_end = held.iter().rposition(|line| is_in_header(line, landmark)).map_or(0, |last| last + 1);
    let is_row = |&index: &usize| landmark != Landmark::Snapshot && Meaning::of(&held[index]) == Meaning::Row;
    (header_end..held.len()).find(is_row).unwrap_or(held.len())
}

/// Returns whether a held line is the header or a part of it.
fn is_in_header(line: &Tidy, landmark: Landmark) -> bool {
    if header::is_whole(line.text()) {
        return true;
    }
    match (Meaning::of(line), landmark) {
        (Meaning::Numbers | Meaning::Labels, Landmark::Row | Landmark::End) => true,
        // Numbers without a comment may be a damaged header, which is never skipped, even above a valid one.
        (Meaning::Numbers, _) => !line.is_changed() && !comment::starts_with_mark(line.text().trim_start()),
        _ => false,
    }
}

/// Text in UTF-32, or in UTF-16 that was not decoded, has a NUL on its first line.
fn check_encoding(line: &Tidy) -> Result<(), ReadError> {
    let Some(index) = line.text().chars().position(|character| character == '\0') else { return Ok(()) };
    let cause = "a NUL shows that this is a binary file, or text in another encoding; save the file as UTF-8";
    Err(line.place(index).error(ReadErrorKind::Encoding, cause))
}

/// Returns whether a line that parses as a row would be a title if a header followed, like `S // sheep` or `####`.
fn may_be_title(row: &Tidy) -> bool {
    row.is_changed() || is_banner(row)
}

/// Returns whether the line is all `#` or all `*`, like the frame around a block of comments.
fn is_banner(line: &Tidy) -> bool {
    let text = line.text().trim_matches(is_gap);
    !text.is_empty() && ['#', '*'].iter().any(|&symbol| text.trim_matches(symbol).is_empty())
}

/// Refuses a banner that is as wide as the grid, because it may be a row that was put above the header.
fn check_banners(titles: &[Tidy], header: &Header, header_line: &Tidy) -> Result<(), ReadError> {
    for banner in titles.iter().filter(|title| !title.is_changed() && is_banner(title)) {
        if [header.rows, header.columns].contains(&banner.text().trim_matches(is_gap).len()) {
            return Err(header_line.place(0).error(ReadErrorKind::Header, body::header_after_row(banner.raw.number)));
        }
    }
    Ok(())
}

/// Adds a hint to the error for a header that has lost its spaces, such as `665`. The grid below it is read only to
/// learn its size, which shows where the spaces belong.
fn with_hint(
    error: &ReadError,
    header: &[Tidy],
    rows: &[Tidy],
    lines: &mut Lines,
    options: Options,
) -> Option<ReadError> {
    let digits = header::glued_digits(header)?;
    let reading = body::read(rows, lines, Frame::Headerless(Doubts::default()), options).ok()?;
    let hint = header::hint(&digits, &reading.world)?;
    Some(error.place()?.error(error.kind(), format!("{}; {hint}", error.cause())))
}

/// Refuses a title that may be a row or a header. This applies only to a grid with no header.
fn check_titles(titles: &[Tidy], first_row: &Tidy) -> Result<(), ReadError> {
    let columns = row::read(first_row)?.symbols.len();
    let Some(title) = titles.iter().find(|title| !title::is_safe_to_skip(title, columns)) else { return Ok(()) };
    if title::starts_with_row(title.untrimmed(), columns) {
        return Err(title.raw.place(0).error(ReadErrorKind::Ambiguous, body::STARTS_WITH_ROW));
    }
    Err(neither_header_nor_row(
        title,
        &format!("line {} reads as a row, with no header above it", first_row.raw.number),
    ))
}

fn no_grid(titles: &[Tidy]) -> ReadError {
    match titles.first() {
        Some(title) => neither_header_nor_row(title, "no header follows it"),
        None => Place::new(1, "", 0).error(ReadErrorKind::Shape, "the input is empty"),
    }
}

fn neither_header_nor_row(title: &Tidy, why_no_title: &str) -> ReadError {
    let cause = format!("this is neither the header `turns rows columns` nor a row of tiles, and {why_no_title}");
    title.raw.place(0).error(ReadErrorKind::Header, cause)
}
