//! How a world's width and rules decide its storage.
//!
//! A plane has a bit for every tile, row after row. Each row takes `pitch` bits, and those past its last column are
//! zero. The pitch is chosen so that no lane holds a part of one row and a part of another:
//!
//! ```text
//!                             one lane of 256 bits             the next
//!   narrow, 50 columns    | row 0 | row 1 | row 2 | row 3 | | row 4 | row 5 | row 6 | row 7 |     pitch 64
//!   wide, 400 columns     |             row 0             | |   row 0, the rest   |  zeros  |     pitch 512
//! ```

use crate::engine::simd::cpu::Level;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane, lowest_bits};
use crate::{Position, Rules};

/// A value for each of a world's four fields. The wolves' value may have a type of its own.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fields<T, W = T> {
    /// The soil field holds the turns until grass grows, and 0 on grass and on carcasses.
    pub(crate) soil: T,
    pub(crate) carcass: T,
    /// The two fields of animals hold each animal's life, and 0 on a tile without that kind of animal.
    pub(crate) sheep: T,
    pub(crate) wolves: W,
}

impl<T> Fields<T> {
    #[inline(always)]
    pub(crate) fn map<U>(self, mut change: impl FnMut(T) -> U) -> Fields<U> {
        let Self { soil, carcass, sheep, wolves } = self;
        Fields { soil: change(soil), carcass: change(carcass), sheep: change(sheep), wolves: change(wolves) }
    }

    #[inline(always)]
    pub(crate) fn each_ref(&self) -> Fields<&T> {
        Fields { soil: &self.soil, carcass: &self.carcass, sheep: &self.sheep, wolves: &self.wolves }
    }
}

impl<T, W> Fields<T, W> {
    #[inline(always)]
    pub(crate) fn zip<U, X>(self, other: Fields<U, X>) -> Fields<(T, U), (W, X)> {
        Fields {
            soil: (self.soil, other.soil),
            carcass: (self.carcass, other.carcass),
            sheep: (self.sheep, other.sheep),
            wolves: (self.wolves, other.wolves),
        }
    }

    #[inline(always)]
    pub(crate) fn all_but_wolves(self) -> [T; 3] {
        [self.soil, self.carcass, self.sheep]
    }
}

/// How many binary digits the fields have. The kernel is compiled for each choice, so there are only three, and a world
/// uses the first that fits its rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CounterWidth {
    /// Just enough for the contest's rules.
    Short,
    /// For durations up to 15.
    Medium,
    /// For any durations.
    Long,
}

impl CounterWidth {
    fn for_rules(rules: Rules) -> Self {
        let fits = |Fields { soil, sheep, wolves, .. }: Fields<usize>| {
            rules.regrowth() >> soil == 0
                && rules.sheep_starvation() >> sheep == 0
                && rules.wolf_starvation() >> wolves == 0
        };
        [Self::Short, Self::Medium].into_iter().find(|width| fits(width.digits())).unwrap_or(Self::Long)
    }

    pub(crate) const fn digits(self) -> Fields<usize> {
        match self {
            Self::Short => Fields { soil: 2, carcass: 1, sheep: 3, wolves: 4 },
            Self::Medium => Fields { soil: 4, carcass: 1, sheep: 4, wolves: 4 },
            Self::Long => Fields { soil: 8, carcass: 1, sheep: 8, wolves: 8 },
        }
    }
}

/// Returns the number of bits that a row of so many columns takes, including its padding.
#[inline]
pub(crate) fn pitch(columns: usize) -> usize {
    if columns < LANE_TILES { columns.next_power_of_two() } else { columns.next_multiple_of(LANE_TILES) }
}

/// Returns the bits of the first column in a word of whole rows. The pitch must be at most 64.
pub(crate) fn first_column(pitch: usize) -> u64 {
    u64::MAX / lowest_bits(pitch)
}

/// Returns the bits of the last column in a lane of narrow rows, or in the last lane of a wide row.
fn last_column(columns: usize) -> Lane {
    let pitch = pitch(columns);
    let last = (columns - 1) % LANE_TILES;
    let mut lane = Lane::EMPTY;
    if pitch <= 64 {
        lane.0.fill(first_column(pitch) << last);
    } else {
        (last..LANE_TILES).step_by(pitch).for_each(|tile| lane.0[tile / 64] = 1 << (tile % 64));
    }
    lane
}

/// Finds the positions of the bits in one lane or word of a plane, with one division for all of them.
#[derive(Clone, Copy)]
pub(crate) struct BitPositions {
    first: Position,
    /// The bits that a row has in one lane, which is a power of two.
    row_bits: usize,
}

impl BitPositions {
    /// `first_bit` is the index in the plane at which the lane or word starts.
    #[inline(always)]
    pub(crate) fn new(pitch: usize, first_bit: usize) -> Self {
        Self { first: Position::new(first_bit / pitch, first_bit % pitch), row_bits: pitch.min(LANE_TILES) }
    }

    /// Returns the position of a bit, which is counted from the start of the lane or word.
    #[inline(always)]
    pub(crate) fn of(self, bit: usize) -> Position {
        let row = self.first.row + (bit >> self.row_bits.trailing_zeros());
        Position::new(row, self.first.column + (bit & (self.row_bits - 1)))
    }
}

/// A world's width and rules, what they imply for its storage, and the vector instructions that work on it.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) columns: usize,
    pub(crate) pitch: usize,
    pub(crate) last_column: Lane,
    pub(crate) counter_width: CounterWidth,
    /// The digits of each field. They are those of `counter_width`, unless the wolves' field is left out.
    digits: Fields<u8>,
    pub(crate) level: Level,
}

impl Layout {
    pub(crate) fn new(columns: usize, rules: Rules) -> Self {
        let counter_width = CounterWidth::for_rules(rules);
        Self {
            rules,
            columns,
            pitch: pitch(columns),
            last_column: last_column(columns),
            counter_width,
            digits: counter_width.digits().map(|digits| digits as u8),
            level: Level::best(),
        }
    }

    #[inline(always)]
    pub(crate) fn digits(&self) -> Fields<usize> {
        self.digits.map(usize::from)
    }

    /// Whether a row has whole lanes to itself.
    #[inline(always)]
    pub(crate) fn is_wide(&self) -> bool {
        self.pitch >= LANE_TILES
    }

    /// The number of lanes that a row touches. It is also the number of lanes in a strip.
    #[inline(always)]
    pub(crate) fn row_lanes(&self) -> usize {
        self.pitch.div_ceil(LANE_TILES)
    }

    /// The number of lanes that so many rows take in one plane.
    #[inline(always)]
    pub(crate) fn lanes(&self, rows: usize) -> usize {
        (rows * self.pitch).div_ceil(LANE_TILES)
    }

    /// The number of strips in so many rows.
    #[inline(always)]
    pub(crate) fn strips(&self, rows: usize) -> usize {
        rows.min(self.lanes(rows))
    }

    /// The strip that holds a row.
    #[inline(always)]
    pub(crate) fn strip_of(&self, row: usize) -> usize {
        row * self.pitch.min(LANE_TILES) / LANE_TILES
    }

    /// The number of words that each field takes for one strip.
    #[inline(always)]
    pub(crate) fn strip_words(&self) -> Fields<usize> {
        self.words(self.row_lanes())
    }

    /// The number of words that each field takes for so many lanes.
    #[inline(always)]
    pub(crate) fn words(&self, lanes: usize) -> Fields<usize> {
        self.digits().map(|digits| lanes * digits * LANE_WORDS)
    }
}
