//! Reads the contest's protocol file. [`Position`]'s `Display` writes it.

mod encoding;
mod error;
mod line;
mod tidy;

use std::io::Read;
use std::str::FromStr;

use error::ReadErrorKind as Fault;
pub use error::{Place, ReadError, ReadErrorKind};
use line::{Line, Word};

use crate::{Board, Position, Square};

/// More than the fullest board in UTF-32, and a stop to endless input.
const MAX_BYTES: usize = 64 << 20;

impl Position {
    /// Reads a protocol file in UTF-8, or in UTF-16 or UTF-32 with a byte-order mark.
    ///
    /// Any line ends, blank lines, spaces, lower case, any order of lines, titles, comments, code fences and a
    /// spreadsheet's separators are accepted, here and by [`str::parse`]. A line that may be a damaged one is never
    /// skipped.
    ///
    /// # Errors
    /// If `source` fails, or its text is no position: [`ReadErrorKind`] lists the causes.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(ReadError::io)?;
        if bytes.len() == MAX_BYTES {
            return Err(Line::new(1, "").error(Fault::TooLong));
        }
        encoding::decode(&bytes).parse()
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        // `SIZE` and the squirrels may come last, so the squares are checked in a second pass.
        let Outline { corner, you, mut squirrels } = Outline::read(text)?;
        let bare = Board::from_checked(corner, Vec::new());
        let mut has_nut = vec![vec![false; bare.height().into()]; bare.width().into()];
        let mut nuts = Vec::new();
        squirrels.sort_unstable();
        let find_squirrel = |square| squirrels.binary_search(&square).ok();
        let mut yours = 0;
        for line in Line::all(text) {
            let (word, square) = line.parse()?;
            if !bare.contains(square) {
                return Err(line.error(Fault::OffBoard));
            }
            match word {
                Word::Nut => {
                    if std::mem::replace(&mut has_nut[usize::from(square.x)][usize::from(square.y)], true) {
                        return Err(line.error(Fault::RepeatedNut(square)));
                    }
                    if find_squirrel(square).is_some() {
                        return Err(line.error(Fault::NutUnderSquirrel(square)));
                    }
                    nuts.push(square);
                }
                Word::You => yours = find_squirrel(you).ok_or_else(|| line.error(Fault::YouWithoutSquirrel(you)))?,
                Word::Size | Word::Squirrel => {}
            }
        }
        squirrels.remove(yours);
        Ok(Self::from_checked(Board::from_checked(corner, nuts), you, squirrels))
    }
}

/// Everything but the nuts, from a file that has the right number of each line.
struct Outline {
    corner: Square,
    you: Square,
    squirrels: Vec<Square>,
}

impl Outline {
    fn read(text: &str) -> Result<Self, ReadError> {
        let (mut corner, mut you, mut nut, mut squirrels) = (None, None, None, Vec::new());
        if let (None, Some(prose)) = (Line::all(text).next(), Line::first_prose(text)) {
            return Err(prose.error(Fault::UnknownLine));
        }
        let mut last = Line::new(1, "");
        for line in Line::all(text) {
            let (word, square) = line.parse()?;
            match word {
                Word::Size if corner.is_some() => return Err(line.error(Fault::RepeatedSize)),
                Word::Size => corner = Some(square),
                Word::You if you.is_some() => return Err(line.error(Fault::RepeatedYou)),
                Word::You => you = Some(square),
                Word::Squirrel if squirrels.len() == Position::MAX_SQUIRRELS => {
                    return Err(line.error(Fault::TooManySquirrels));
                }
                Word::Squirrel => squirrels.push(square),
                Word::Nut => nut = Some(square),
            }
            // No excerpt: the last line is where a missing one shows, but is not itself at fault.
            last.number = line.number;
        }
        let corner = corner.ok_or_else(|| last.error(Fault::MissingSize))?;
        nut.ok_or_else(|| last.error(Fault::NoNuts))?;
        let you = you.ok_or_else(|| last.error(Fault::MissingYou))?;
        Ok(Self { corner, you, squirrels })
    }
}
