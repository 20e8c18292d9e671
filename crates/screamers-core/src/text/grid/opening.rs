//! The lines above the grid: titles, and then a header, a first row or a snapshot.
//!
//! `S // sheep` is a row in a file with no header, and a title above one. So lines are held until one of them settles
//! what the others are.

use std::array;

use super::doubts::Doubts;
use super::grid::Frame;
use super::header::{self, Header};
use super::mark::is_gap;
use super::tidy::Tidy;
use super::title::{self, MAX_TITLES, Meaning};
use super::{Line, Lines, Note, Place, ReadError, ReadErrorKind, Reading, body, comment, row};
use crate::Rules;
use crate::text::snapshot;

/// In bytes. A wider row is never taken for a title.
const WIDEST_TITLE: usize = 200;

/// The line that settles those above it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landmark {
    WholeHeader,
    Snapshot,
    Row,
    End,
}

struct Opening {
    /// The lines above the landmark that are not blank, and a whole header.
    held: Vec<(Line, Meaning)>,
    landmark: Landmark,
    doubts: Doubts,
}

pub(super) fn read(lines: &mut Lines, rules: Rules) -> Result<Reading, ReadError> {
    let Opening { held, landmark, doubts } = Opening::read(lines)?;
    let is_settled = matches!(landmark, Landmark::WholeHeader | Landmark::Snapshot);
    let is_header = |index: usize| match (&held[index], is_settled) {
        ((_, Meaning::Numbers | Meaning::Labels), false) => true,
        // A damaged header is never skipped, even above a sound one.
        ((line, Meaning::Numbers), true) => {
            let line = Tidy::of(line);
            header::is_whole(line.text()) || !line.is_changed() && !comment::starts_with_mark(line.text().trim_start())
        }
        _ => false,
    };
    let after_header = (0..held.len()).rfind(|&index| is_header(index)).map_or(0, |index| index + 1);
    let first_row = (after_header..held.len()).find(|&index| held[index].1 == Meaning::Row && !is_settled);
    let (above, rows) = held.split_at(first_row.unwrap_or(held.len()));
    let pick = |wanted| (0..above.len()).filter(move |&index| is_header(index) == wanted);
    let [header, titles] = [true, false].map(|wanted| Vec::from_iter(pick(wanted).map(|at| Tidy::of(&above[at].0))));
    let rows: Vec<_> = rows.iter().map(|(line, _)| line).collect();

    let mut reading = if !header.is_empty() {
        let sound = Header::read(&header).map_err(|error| add_hint(error, &header, &rows, lines))?;
        check_banners(&titles, &header[0], &sound)?;
        body::read(&rows, lines, Frame::Header(sound), rules)?
    } else if landmark == Landmark::Snapshot {
        let header_places = array::repeat(lines.current().place(0));
        Reading { world: snapshot::read(lines)?, turns: None, is_snapshot: true, notes: Vec::new(), header_places }
    } else if landmark == Landmark::End && rows.is_empty() {
        let empty = || Place::new(1, "", 0).error(ReadErrorKind::Shape, "the input is empty");
        return Err(titles.first().map_or_else(empty, |title| neither(title, "no header follows it")));
    } else {
        check_titles(&titles, &Tidy::of(rows.first().unwrap_or(&lines.current())))?;
        body::read(&rows, lines, Frame::Headerless(doubts), rules)?
    };
    reading.notes.splice(..0, titles.iter().map(|title| Note::SkippedTitle { place: title.raw.place(0) }));
    Ok(reading)
}

impl Opening {
    /// Stops on the landmark, or just past it if it is a header.
    fn read(lines: &mut Lines) -> Result<Self, ReadError> {
        let (mut held, mut doubts) = (Vec::<(Line, Meaning)>::new(), Doubts::default());
        let landmark = loop {
            if !lines.advance()? {
                break Landmark::End;
            }
            let line = Tidy::of(lines.current());
            if line.is_bare && line.text().len() > WIDEST_TITLE {
                break Landmark::Row;
            }
            if let Some(index) = line.text().find('\0') {
                let cause = "this is not text, or it is UTF-16 without a byte-order mark; save the file as UTF-8";
                return Err(line.place(line.text()[..index].chars().count()).error(ReadErrorKind::Encoding, cause));
            }
            match Meaning::of(&line) {
                Meaning::Blank => doubts.see_blank(&row::read(&line)?),
                _ if snapshot::starts_with(line.raw) => break Landmark::Snapshot,
                Meaning::Numbers if header::is_whole(line.text()) => {
                    held.push((line.raw.clone(), Meaning::Numbers));
                    lines.advance()?;
                    break Landmark::WholeHeader;
                }
                Meaning::Row if line.text().len() > WIDEST_TITLE || !line.is_changed() && !is_banner(&line) => {
                    break Landmark::Row;
                }
                meaning if held.len() < MAX_TITLES => held.push((line.raw.clone(), meaning)),
                _ if held.iter().any(|(_, meaning)| *meaning == Meaning::Row) => break Landmark::Row,
                Meaning::Row => break Landmark::Row,
                _ => {
                    let cause = format!("no header or grid in the first {MAX_TITLES} lines of text");
                    return Err(held[0].0.place(0).error(ReadErrorKind::TooLarge, cause));
                }
            }
        };
        Ok(Self { held, landmark, doubts })
    }
}

/// Whether it is a line of `#` or `*`, such as frames a block of comments.
fn is_banner(line: &Tidy) -> bool {
    let text = line.text().trim_matches(is_gap);
    !text.is_empty() && ['#', '*'].iter().any(|&symbol| text.chars().all(|character| character == symbol))
}

/// Refuses a banner that is as wide as the grid, since it may be a row in the wrong place.
fn check_banners(titles: &[Tidy], line: &Tidy, header: &Header) -> Result<(), ReadError> {
    let fits = |title: &Tidy| header.sides.iter().any(|(side, _)| *side == title.text().trim_matches(is_gap).len());
    match titles.iter().find(|title| !title.is_changed() && is_banner(title) && fits(title)) {
        Some(banner) => Err(line.place(0).error(ReadErrorKind::Header, body::header_after_row(banner.raw.number))),
        None => Ok(()),
    }
}

/// Refuses a title that only a header below it could tell from a row or a header.
fn check_titles(titles: &[Tidy], first_row: &Tidy) -> Result<(), ReadError> {
    let columns = row::read(first_row)?.symbols.len();
    let Some(title) = titles.iter().find(|title| !title::is_safe_to_skip(title, columns)) else { return Ok(()) };
    if title::starts_with_row(title.untrimmed(), columns) {
        return Err(title.raw.place(0).error(ReadErrorKind::Ambiguous, body::STARTS_WITH_ROW));
    }
    Err(neither(title, &format!("line {} reads as a row, with no header above it", first_row.raw.number)))
}

fn neither(title: &Tidy, why_no_title: &str) -> ReadError {
    let cause = format!("this is neither the header `turns rows columns` nor a row of tiles, and {why_no_title}");
    title.raw.place(0).error(ReadErrorKind::Header, cause)
}

/// Reads the grid under a header such as `665`, only to suggest the split that fits it.
fn add_hint(error: ReadError, header: &[Tidy], rows: &[&Line], lines: &mut Lines) -> ReadError {
    let mut hinted = || {
        let (place, digits) = (error.place()?, header::glued_digits(header)?);
        let reading = body::read(rows, lines, Frame::Headerless(Doubts::default()), Rules::CONTEST).ok()?;
        Some(place.error(error.kind(), format!("{}; {}", error.cause(), header::hint(&digits, &reading.world)?)))
    };
    hinted().unwrap_or(error)
}
