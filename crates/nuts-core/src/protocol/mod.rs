//! Reads the contest's position file, whose *entries* are lines such as `NUT=2,3`. [`Position`]'s `Display` writes it.

mod error;
mod keyword;
mod line;
mod prose;
mod tidy;

use std::collections::BTreeSet;
use std::io::Read;
use std::str::FromStr;

use error::ReadErrorKind::*;
pub use error::{Place, ReadError, ReadErrorKind};
use keyword::Keyword;
use line::Line;

use crate::{Board, Position, Square};

/// Reading stops here, so that endless input cannot fill the memory. The fullest board in UTF-16 is smaller.
const MAX_BYTES: usize = 64 << 20;

impl Position {
    /// Reads a position file in UTF-8, or, with the default feature `utf16`, in UTF-16 with a byte-order mark.
    ///
    /// This and [`str::parse`] accept the lines in any order and case, with any line ends, blank lines, spaces, a
    /// title, comments, code fences and a spreadsheet's separators. A line that may be a mistyped nut is an error,
    /// because skipping it would silently change the position.
    ///
    /// # Errors
    /// If reading fails or the text is not a valid position. [`ReadErrorKind`] lists the causes.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(ReadError::io)?;
        if bytes.len() == MAX_BYTES {
            return Err(Line::new(1, "").error(TooLong));
        }
        #[cfg(feature = "utf16")]
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        #[cfg(not(feature = "utf16"))]
        let text = String::from_utf8_lossy(&bytes);
        text.parse()
    }
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        check_is_text(text)?;
        let mut corner = None;
        let mut you = None;
        let mut squirrels = Vec::new();
        let mut nuts = Vec::new();
        // The error for a missing entry gets the line number of the last entry. This line has no text, because that
        // entry is not at fault and should not be quoted.
        let mut end = Line::new(1, "");
        for line in Line::entries(text) {
            match line.parse()? {
                (Keyword::Size, _) if corner.is_some() => return Err(line.error(RepeatedSize)),
                (Keyword::Size, square) => corner = Some(square),
                (Keyword::You, _) if you.is_some() => return Err(line.error(RepeatedYou)),
                (Keyword::You, square) => you = Some(square),
                (Keyword::Squirrel, _) if squirrels.len() == Self::MAX_SQUIRRELS => {
                    return Err(line.error(TooManySquirrels));
                }
                (Keyword::Squirrel, square) => squirrels.push(square),
                (Keyword::Nut, square) => nuts.push(square),
            }
            end.number = line.number;
        }
        let corner = corner.ok_or_else(|| end.error(MissingSize))?;
        nuts.first().ok_or_else(|| end.error(NoNuts))?;
        let you = you.ok_or_else(|| end.error(MissingYou))?;
        check_squares(text, corner, &squirrels.iter().copied().collect())?;
        if let Some(yours) = squirrels.iter().position(|&squirrel| squirrel == you) {
            squirrels.remove(yours);
        }
        Ok(Self::from_checked(Board::from_checked(corner, nuts), you, squirrels))
    }
}

/// Rejects text in an unsupported encoding, and text that has nothing but prose.
fn check_is_text(text: &str) -> Result<(), ReadError> {
    if text.contains('\0') {
        return Line::all(text).try_for_each(|line| line.check_no_nul());
    }
    match Line::all(text).find(|line| !line.is_blank()) {
        Some(prose) if Line::entries(text).next().is_none() => Err(prose.error(UnknownLine)),
        _ => Ok(()),
    }
}

/// Checks each square against the board and the squirrels. This takes a second pass over the text, because `SIZE` and
/// the squirrels may come last.
fn check_squares(text: &str, corner: Square, squirrels: &BTreeSet<Square>) -> Result<(), ReadError> {
    let mut has_nut = vec![vec![false; usize::from(corner.y) + 1]; usize::from(corner.x) + 1];
    for line in Line::entries(text) {
        let (keyword, square) = line.parse()?;
        let cell = has_nut.get_mut(usize::from(square.x)).and_then(|column| column.get_mut(usize::from(square.y)));
        let has_nut = cell.ok_or_else(|| line.error(OffBoard))?;
        match keyword {
            Keyword::Nut if *has_nut => return Err(line.error(RepeatedNut(square))),
            Keyword::Nut if squirrels.contains(&square) => return Err(line.error(NutUnderSquirrel(square))),
            Keyword::Nut => *has_nut = true,
            Keyword::You if !squirrels.contains(&square) => return Err(line.error(YouWithoutSquirrel(square))),
            _ => {}
        }
    }
    Ok(())
}
