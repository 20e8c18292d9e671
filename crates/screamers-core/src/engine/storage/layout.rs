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

use crate::Rules;
use crate::engine::simd::cpu::Level;
use crate::engine::simd::lane::{LANE_TILES, LANE_WORDS, Lane, lowest_bits};

/// One of something for each of a world's four fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fields<T, W = T> {
    /// The turns until grass, and 0 on anything but soil.
    pub(crate) soil: T,
    pub(crate) carcass: T,
    /// The turns that an animal has left without a meal: its *life*. 0 is no animal.
    pub(crate) sheep: T,
    pub(crate) wolves: W,
}

impl<T> Fields<T> {
    /// Takes them in the order in which they are declared.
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

/// How many binary digits the counters have. The kernel stays in registers only if they are constants, so there are
/// three choices, and a world has the first that fits its rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CounterWidth {
    /// Just enough for the contest's rules.
    Short,
    /// For durations up to 15.
    Medium,
    Long,
}

impl CounterWidth {
    fn for_rules(rules: Rules) -> Self {
        let fits = |Fields { soil, sheep, wolves, .. }: Fields<usize>| {
            rules.regrowth() >> soil == 0
                && rules.sheep_starvation() >> sheep == 0
                && rules.wolf_starvation() >> wolves == 0
        };
        [Self::Short, Self::Medium].into_iter().find(|counters| fits(counters.digits())).unwrap_or(Self::Long)
    }

    pub(crate) const fn digits(self) -> Fields<usize> {
        match self {
            Self::Short => Fields { soil: 2, carcass: 1, sheep: 3, wolves: 4 },
            Self::Medium => Fields { soil: 4, carcass: 1, sheep: 4, wolves: 4 },
            Self::Long => Fields { soil: 8, carcass: 1, sheep: 8, wolves: 8 },
        }
    }
}

/// The bits that a row of so many columns takes.
#[inline]
pub(crate) fn pitch(columns: usize) -> usize {
    if columns < LANE_TILES { columns.next_power_of_two() } else { columns.next_multiple_of(LANE_TILES) }
}

/// The tiles of the first column in a word, where a row is no longer than one.
pub(crate) fn first_column(pitch: usize) -> u64 {
    u64::MAX / lowest_bits(pitch)
}

/// The tiles of the last column, in a lane that has any.
pub(crate) fn last_column(columns: usize) -> Lane {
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

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) columns: usize,
    pub(crate) pitch: usize,
    pub(crate) last_column: Lane,
    pub(crate) counter_width: CounterWidth,
    /// The digits of the `counters`, unless the wolves' have been left out.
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

    /// Saves the memory of the wolves' field, in a world that will never have one.
    pub(crate) fn without_wolves(self) -> Self {
        Self { digits: Fields { wolves: 0, ..self.digits }, ..self }
    }

    pub(crate) fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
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

    /// The lanes that a row touches.
    #[inline(always)]
    pub(crate) fn row_lanes(&self) -> usize {
        self.pitch.div_ceil(LANE_TILES)
    }

    /// The words that a row touches in one plane.
    #[inline(always)]
    pub(crate) fn row_words(&self) -> usize {
        self.pitch.div_ceil(64)
    }

    /// The lanes of one plane of so many rows.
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

    /// The words that each field takes for one strip.
    #[inline(always)]
    pub(crate) fn strip_words(&self) -> Fields<usize> {
        self.words(self.row_lanes())
    }

    /// The words that each field takes for so many lanes.
    #[inline(always)]
    pub(crate) fn words(&self, lanes: usize) -> Fields<usize> {
        self.digits().map(|digits| lanes * digits * LANE_WORDS)
    }
}
