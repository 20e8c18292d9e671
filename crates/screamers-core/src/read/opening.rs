//! The lines above the grid: blank lines, titles, and then a header, a first row or a snapshot.

use super::grid::{self, Frame};
use super::header::{self, Header, fields};
use super::row::{self, Mark};
use super::unpinned::Unpinned;
use super::{Line, Lines, Note, Place, ReadError, ReadErrorKind, Reading};
use crate::{Rules, snapshot};

const MAX_TITLES: usize = 1000;
const COMMENT_MARKS: [&str; 4] = ["#", "//", ";", "%"];

pub(super) fn read(lines: &mut Lines, rules: Rules) -> Result<Reading, ReadError> {
    let mut titles = Vec::new();
    // The first title that only a header below it can tell from a damaged header or row.
    let mut doubtful: Option<Place> = None;
    let mut unpinned = Unpinned::default();
    let frame = loop {
        if !lines.advance()? {
            let empty = || Place::new(1, "", 0).error(ReadErrorKind::Shape, "the input is empty");
            return Err(titles.first().map_or_else(empty, |place| neither(place, "no header follows it")));
        }
        let line = lines.current();
        match (row::read(line), doubtful.as_ref()) {
            (Ok(row), _) if row.symbols.is_empty() => unpinned.see_blank(&row),
            (Ok(_), Some(place)) => {
                let reason = format!("line {} reads as a row, with no header above it", line.number);
                return Err(neither(place, &reason));
            }
            (Ok(_), None) => break Frame::Unpinned(unpinned),
            (Err(_), _) if snapshot::starts_with(line) => {
                let world = snapshot::read(lines)?;
                return Ok(Reading { world, turns: None, is_snapshot: true, notes: notes(titles) });
            }
            (Err(not_a_row), _) => match classify(line)? {
                Kind::Header => {
                    let header = Header::read(line).map_err(|error| (error, line.text().into_owned()));
                    lines.advance()?;
                    break Frame::Header(header.map_err(|(error, text)| add_hint(error, &text, lines))?);
                }
                Kind::Row => return Err(not_a_row),
                Kind::Title { .. } if titles.len() == MAX_TITLES => {
                    let cause = format!("no header or grid in the first {MAX_TITLES} lines of text");
                    return Err(titles[0].error(ReadErrorKind::TooLarge, cause));
                }
                Kind::Title { is_doubtful } => {
                    titles.push(line.place(0));
                    doubtful = doubtful.or_else(|| is_doubtful.then(|| line.place(0)));
                }
            },
        }
    };
    let mut reading = grid::read(lines, frame, rules)?;
    reading.notes.splice(..0, notes(titles));
    Ok(reading)
}

fn notes(titles: Vec<Place>) -> Vec<Note> {
    titles.into_iter().map(|place| Note::SkippedTitle { place }).collect()
}

fn neither(place: &Place, why_no_title: &str) -> ReadError {
    let cause = format!("this is neither the header `turns rows columns` nor a row of tiles, and {why_no_title}");
    place.error(ReadErrorKind::Header, cause)
}

/// Reads the grid under a header such as `665`, only to suggest the split that fits it.
fn add_hint(error: ReadError, header: &str, lines: &mut Lines) -> ReadError {
    let mut hinted = || {
        let place = error.place().filter(|_| header::may_be_glued(header))?;
        let reading = grid::read(lines, Frame::Unpinned(Unpinned::default()), Rules::CONTEST).ok()?;
        Some(place.error(error.kind(), format!("{}; {}", error.cause(), header::hint(header, &reading.world)?)))
    };
    hinted().unwrap_or(error)
}

/// What a line that is no sound row was meant as.
enum Kind {
    Header,
    Row,
    Title { is_doubtful: bool },
}

fn classify(line: &Line) -> Result<Kind, ReadError> {
    let text = line.text();
    if let Some(index) = text.chars().position(|character| character == '\0') {
        let cause = "this is not text, or it is UTF-16 without a byte-order mark; save the file as UTF-8";
        return Err(line.place(index).error(ReadErrorKind::Encoding, cause));
    }
    let comment = COMMENT_MARKS.iter().find_map(|mark| text.trim_start().strip_prefix(mark));
    let pieces = || fields(comment.unwrap_or(&text)).map(|(_, field)| field);
    let is_mostly_numbers = 2 * pieces().filter(|field| is_like_number(field)).count() > pieces().count();
    let starts_with_numbers = pieces().take(2).filter(|field| is_like_number(field)).count() == 2;
    if Header::is_one(&text) || comment.is_none() && (is_mostly_numbers || starts_with_numbers) {
        return Ok(Kind::Header);
    }
    let has_word = text.split(|character: char| !character.is_alphabetic()).any(is_like_word);
    let marks = |is_wanted: fn(Mark) -> bool| text.chars().filter(|&character| is_wanted(Mark::of(character))).count();
    if !has_word && marks(|mark| matches!(mark, Mark::Tiles(_))) >= marks(|mark| mark == Mark::Other) {
        return Ok(Kind::Row);
    }
    let is_prose = has_word
        && (comment.is_some_and(|rest| rest.starts_with(' ')) || pieces().nth(1).is_some())
        && !text.contains(|character: char| character.is_numeric())
        && !pieces().any(|field| field.chars().all(is_tile));
    Ok(Kind::Title { is_doubtful: !is_prose })
}

fn is_tile(character: char) -> bool {
    matches!(Mark::of(character), Mark::Tiles(_))
}

/// Digits with at most one slip, such as `-6`, `6.0` or `1O`.
fn is_like_number(field: &str) -> bool {
    field.chars().any(char::is_numeric) && field.chars().filter(|character| !character.is_numeric()).count() <= 1
}

/// Letters with two different ones that are no tiles: `xxSxx` is more likely a row.
fn is_like_word(letters: &str) -> bool {
    let mut others = letters.chars().filter(|&letter| !is_tile(letter)).map(|letter| letter.to_ascii_lowercase());
    others.next().is_some_and(|first| others.any(|other| other != first))
}
