//! Where a world's four fields are kept.

use super::aligned::Aligned;
use super::layout::Fields;
use crate::SizeError;

/// Up to here, allocating costs more than copying.
const MAX_JOINED_WORDS: usize = 2048;

#[derive(Clone)]
pub(super) enum Memory {
    /// One after the other, so that a copy of a small world is one allocation.
    Joined { words: Aligned, lengths: Fields<u16> },
    /// Each can grow while a file is read, without moving the others.
    Apart(Box<Fields<Aligned>>),
}

impl Memory {
    pub(super) fn is_small(lengths: Fields<usize>) -> bool {
        total(lengths) <= MAX_JOINED_WORDS
    }

    pub(super) fn zeroed(lengths: Fields<usize>) -> Result<Self, SizeError> {
        if Self::is_small(lengths) {
            return Ok(Self::joined(Aligned::zeroed(total(lengths))?, lengths));
        }
        let Fields { soil, carcass, sheep, wolves } = lengths.map(Aligned::zeroed);
        Ok(Self::Apart(Box::new(Fields { soil: soil?, carcass: carcass?, sheep: sheep?, wolves: wolves? })))
    }

    pub(super) fn try_clone(&self) -> Result<Self, SizeError> {
        Ok(match self {
            Self::Joined { words, lengths } => Self::Joined { words: words.try_clone()?, lengths: *lengths },
            Self::Apart(fields) => {
                let Fields { soil, carcass, sheep, wolves } = fields.each_ref().map(Aligned::try_clone);
                Self::Apart(Box::new(Fields { soil: soil?, carcass: carcass?, sheep: sheep?, wolves: wolves? }))
            }
        })
    }

    /// Becomes a copy, in the memory that it has if that is of the same kind and enough.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Joined { words, lengths }, Self::Joined { words: source, lengths: source_lengths }) => {
                words.clone_from(source);
                *lengths = *source_lengths;
            }
            (Self::Apart(fields), Self::Apart(sources)) => {
                fields.each_mut().zip(sources.each_ref()).map(|(words, source)| words.clone_from(source));
            }
            (memory, source) => *memory = source.clone(),
        }
    }

    /// The fields in a form that can grow and shrink.
    pub(super) fn separate(&mut self) -> &mut Fields<Aligned> {
        if let Self::Joined { .. } = self {
            *self = Self::Apart(Box::new(self.fields().map(Aligned::from)));
        }
        let Self::Apart(fields) = self else { unreachable!("they have just been separated") };
        fields
    }

    pub(super) fn join_if_small(&mut self) {
        let lengths = self.fields().map(<[u64]>::len);
        if matches!(self, Self::Apart(_)) && Self::is_small(lengths) {
            *self = Self::joined(Aligned::from(&self.fields().all().concat()[..]), lengths);
        }
    }

    fn joined(words: Aligned, lengths: Fields<usize>) -> Self {
        debug_assert!(Self::is_small(lengths) && words.len() == total(lengths));
        Self::Joined { words, lengths: lengths.map(|length| length as u16) }
    }

    #[inline(always)]
    pub(super) fn fields(&self) -> Fields<&[u64]> {
        match self {
            Self::Joined { words, lengths } => {
                let (soil, rest) = words.split_at(lengths.soil.into());
                let (carcass, rest) = rest.split_at(lengths.carcass.into());
                let (sheep, wolves) = rest.split_at(lengths.sheep.into());
                Fields { soil, carcass, sheep, wolves }
            }
            Self::Apart(fields) => fields.each_ref().map(|words| &words[..]),
        }
    }

    #[inline(always)]
    pub(super) fn fields_mut(&mut self) -> Fields<&mut [u64]> {
        match self {
            Self::Joined { words, lengths } => {
                let (soil, rest) = words.split_at_mut(lengths.soil.into());
                let (carcass, rest) = rest.split_at_mut(lengths.carcass.into());
                let (sheep, wolves) = rest.split_at_mut(lengths.sheep.into());
                Fields { soil, carcass, sheep, wolves }
            }
            Self::Apart(fields) => fields.each_mut().map(|words| &mut words[..]),
        }
    }
}

fn total(lengths: Fields<usize>) -> usize {
    lengths.all().iter().sum()
}
