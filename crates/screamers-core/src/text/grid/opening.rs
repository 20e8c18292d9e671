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
    Row,
    End,
}

struct Opening {
    /// The lines above the landmark that are not blank. If the landmark is a header, it is held too, as the last line.
    held: Vec<HeldLine>,
    landmark: Landmark,
    doubts: Doubts,
}

struct HeldLine {
    line: Line,
    meaning: Meaning,
}

/// The held lines, sorted by what the landmark has shown them to be.
#[derive(Default)]
struct Sections<'a> {
    titles: Vec<Tidy<'a>>,
    header: Vec<Tidy<'a>>,
    rows: Vec<Tidy<'a>>,
}

/// Reads the whole text, whichever kind it turns out to be.
pub(in crate::text) fn read(lines: &mut Lines, options: Options) -> Result<Reading, ReadError> {
    let Opening { held, landmark, doubts } = Opening::read(lines)?;
    let sections = Sections::of(&held, landmark);
    let mut reading = if !sections.header.is_empty() {
        read_under_header(&sections, lines, options)?
    } else if landmark == Landmark::Snapshot {
        snapshot::read(lines, options)?
    } else if landmark == Landmark::End && sections.rows.is_empty() {
        return Err(no_grid(&sections.titles));
    } else {
        check_titles(&sections.titles, sections.rows.first().unwrap_or(&Tidy::of(lines.current())))?;
        body::read(&sections.rows, lines, Frame::Headerless(doubts), options)?
    };
    let titles = sections.titles.iter().filter(|title| !title.is_fence());
    reading.notes.splice(..0, titles.map(|title| Note::SkippedTitle { place: title.raw.place(0) }));
    Ok(reading)
}

impl Opening {
    /// Reads up to the landmark, which becomes the current line. After a header, the next line does.
    fn read(lines: &mut Lines) -> Result<Self, ReadError> {
        let mut opening = Self { held: Vec::new(), landmark: Landmark::End, doubts: Doubts::default() };
        while lines.advance()? {
            if let Some(landmark) = opening.see(&Tidy::of(lines.current()))? {
                opening.landmark = landmark;
                break;
            }
        }
        if opening.landmark == Landmark::WholeHeader {
            lines.advance()?;
        }
        Ok(opening)
    }

    /// Processes a line, and returns its kind if it is the landmark.
    fn see(&mut self, line: &Tidy) -> Result<Option<Landmark>, ReadError> {
        let is_wide = line.text().len() > WIDEST_TITLE;
        if line.is_bare && is_wide {
            return Ok(Some(Landmark::Row));
        }
        check_encoding(line)?;
        let meaning = Meaning::of(line);
        let is_full = self.held.len() == MAX_TITLES;
        let landmark = match meaning {
            Meaning::Blank => {
                self.doubts.see_blank(&row::read(line)?);
                return Ok(None);
            }
            _ if snapshot::starts_with(line.raw) => return Ok(Some(Landmark::Snapshot)),
            Meaning::Numbers if header::is_whole(line.text()) => Some(Landmark::WholeHeader),
            Meaning::Row if is_wide || is_full || !may_be_title(line) => return Ok(Some(Landmark::Row)),
            _ if !is_full => None,
            _ if self.held.iter().any(|held| held.meaning == Meaning::Row) => return Ok(Some(Landmark::Row)),
            _ => {
                let cause = format!("no header or grid in the first {MAX_TITLES} lines of text");
                return Err(self.held[0].line.place(0).error(ReadErrorKind::TooLarge, cause));
            }
        };
        self.held.push(HeldLine { line: line.raw.clone(), meaning });
        Ok(landmark)
    }
}

impl Landmark {
    /// Returns whether the landmark starts the problem, so that no line above it can be a row.
    fn is_start(self) -> bool {
        matches!(self, Self::WholeHeader | Self::Snapshot)
    }
}

impl HeldLine {
    fn is_header(&self, landmark: Landmark) -> bool {
        match self.meaning {
            Meaning::Numbers | Meaning::Labels if !landmark.is_start() => true,
            // A damaged header is never skipped as a title, even above a valid one.
            Meaning::Numbers => {
                let line = Tidy::of(&self.line);
                let has_comment = line.is_changed() || comment::starts_with_mark(line.text().trim_start());
                header::is_whole(line.text()) || !has_comment
            }
            _ => false,
        }
    }
}

impl<'a> Sections<'a> {
    fn of(held: &'a [HeldLine], landmark: Landmark) -> Self {
        let header_end = held.iter().rposition(|held| held.is_header(landmark)).map_or(0, |last| last + 1);
        let mut sections = Self::default();
        for (index, held) in held.iter().enumerate() {
            let is_row = held.meaning == Meaning::Row && index >= header_end && !landmark.is_start();
            let section = if is_row || !sections.rows.is_empty() {
                &mut sections.rows
            } else if held.is_header(landmark) {
                &mut sections.header
            } else {
                &mut sections.titles
            };
            section.push(Tidy::of(&held.line));
        }
        sections
    }
}

/// Text in UTF-32, or in UTF-16 that was not decoded, has a NUL on its first line.
fn check_encoding(line: &Tidy) -> Result<(), ReadError> {
    let Some(index) = line.text().chars().position(|character| character == '\0') else { return Ok(()) };
    let cause = "a NUL shows that this is no text, or text in another encoding; save the file as UTF-8";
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

fn read_under_header(sections: &Sections, lines: &mut Lines, options: Options) -> Result<Reading, ReadError> {
    let header = match Header::read(&sections.header, options) {
        Ok(header) => header,
        Err(error) => return Err(with_hint(&error, sections, lines, options).unwrap_or(error)),
    };
    if let Some(banner) = sections.titles.iter().find(|title| may_be_misplaced_row(title, &header)) {
        return Err(sections.header[0]
            .place(0)
            .error(ReadErrorKind::Header, body::header_after_row(banner.raw.number)));
    }
    body::read(&sections.rows, lines, Frame::Header(header), options)
}

/// Returns whether the title is a banner that is as wide as the grid, and so may be a row above the header.
fn may_be_misplaced_row(title: &Tidy, header: &Header) -> bool {
    let width = title.text().trim_matches(is_gap).len();
    !title.is_changed() && is_banner(title) && header.lengths().contains(&width)
}

/// Reads the grid under a header such as `665`, only to suggest the split that fits it.
fn with_hint(error: &ReadError, sections: &Sections, lines: &mut Lines, options: Options) -> Option<ReadError> {
    let digits = header::glued_digits(&sections.header)?;
    let reading = body::read(&sections.rows, lines, Frame::Headerless(Doubts::default()), options).ok()?;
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
