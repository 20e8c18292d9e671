//! The words and the punctuation of an entry, such as `NUT=2,3`.

/// The characters that may stand between a keyword and its square.
pub(super) const SEPARATORS: [char; 2] = ['=', ':'];
/// The characters that may stand between `x` and `y`. A spreadsheet takes the comma for the end of a cell, and may save
/// its own separator in its place.
pub(super) const COMMAS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Size,
    Nut,
    Squirrel,
    You,
}

const KEYWORDS: [(&str, Keyword); 4] =
    [("SIZE", Keyword::Size), ("NUT", Keyword::Nut), ("SQUIRREL", Keyword::Squirrel), ("YOU", Keyword::You)];

impl Keyword {
    /// Returns the keyword that `word` spells, in upper or lower case.
    pub(super) fn of(word: &str) -> Option<Self> {
        KEYWORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, keyword)| keyword)
    }

    /// Returns the keyword that the letters of `text` spell with at most one typo: a letter that is added, lost,
    /// changed or swapped with the next.
    pub(super) fn like(text: &str) -> Option<Self> {
        let word: String = text.to_ascii_uppercase().chars().filter(|letter| letter.is_alphabetic()).take(10).collect();
        KEYWORDS.iter().find(|(name, _)| strsim::osa_distance(&word, name) <= 1).map(|&(_, keyword)| keyword)
    }
}
