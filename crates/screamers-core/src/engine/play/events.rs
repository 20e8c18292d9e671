//! What happened in a turn, a lane at a time.

use crate::engine::kernel::Events;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::engine::storage::field::with_constant;
use crate::engine::storage::tiles;
use crate::{Event, EventKinds, Position};

/// Is shown every lane in which one of some kinds of event happens. Within one `tick` they come from north to south.
pub(crate) struct EventSink<'a> {
    pub(crate) kinds: EventKinds,
    pub(crate) see: &'a mut dyn FnMut(&LaneEvents),
}

pub(crate) struct LaneEvents<'a> {
    pub(super) pitch: usize,
    /// Its number in a plane.
    pub(crate) lane: usize,
    /// The tiles with an event of the sink's kinds.
    pub(crate) wanted: Words,
    /// The tiles of every kind, wanted or not.
    pub(crate) tiles: Events<Words>,
    /// The ground as it was before the turn.
    pub(super) soil: &'a [Words],
    pub(super) carcass: &'a Words,
}

impl LaneEvents<'_> {
    /// Whether a wanted event is among some tiles, such as those of one kind.
    #[inline]
    pub(crate) fn has(&self, tiles: Words) -> bool {
        !(Lane(tiles) & Lane(self.wanted)).is_empty()
    }

    /// Reports the wanted events, row by row and west to east.
    pub(crate) fn for_each(&self, report: &mut dyn FnMut(Event)) {
        let first = Position::new(self.lane * LANE_TILES / self.pitch, self.lane * LANE_TILES % self.pitch);
        let row_bits = self.pitch.min(LANE_TILES);
        // Events fall at random, so the end of a loop over them is mispredicted: there is one loop, not one a word.
        let mut left = self.wanted;
        let mut eventful_words = left.iter().rfold(0, |words, &tiles| words << 1 | u32::from(tiles != 0));
        while eventful_words != 0 {
            let word = eventful_words.trailing_zeros() as usize % LANE_WORDS;
            let bit = left[word].trailing_zeros() as usize % 64;
            left[word] &= left[word].wrapping_sub(1);
            eventful_words ^= u32::from(left[word] == 0) << word;

            let tile = word * 64 + bit;
            let row = first.row + (tile >> row_bits.trailing_zeros());
            report(self.event(Position::new(row, first.column + (tile & (row_bits - 1))), word, bit));
        }
    }

    #[inline(always)]
    fn event(&self, position: Position, word: usize, bit: usize) -> Event {
        let is_in = |tiles: &Words| tiles[word] >> bit & 1 == 1;
        let Events { grass_grew, grass_eaten, sheep_eaten, sheep_starved, .. } = &self.tiles;
        if is_in(grass_grew) | is_in(grass_eaten) {
            return if is_in(grass_grew) { Event::GrassGrew { position } } else { Event::GrassEaten { position } };
        }
        let digits = self.soil.len();
        let add_digit = |timer: u8, plane| 2 * timer + u8::from(is_in(plane));
        let timer = with_constant!(digits => self.soil[..digits].iter().rfold(0, add_digit));
        let ground = tiles::tile(timer, is_in(self.carcass));
        match (is_in(sheep_eaten), is_in(sheep_starved)) {
            (true, _) => Event::SheepEaten { position, ground },
            (_, true) => Event::SheepStarved { position, ground },
            _ => Event::WolfStarved { position, ground },
        }
    }
}

impl Events<EventKinds> {
    pub(crate) const KINDS: Self = Self {
        sheep_eaten: EventKinds::SHEEP_EATEN,
        grass_eaten: EventKinds::GRASS_EATEN,
        wolf_starved: EventKinds::WOLF_STARVED,
        sheep_starved: EventKinds::SHEEP_STARVED,
        grass_grew: EventKinds::GRASS_GREW,
    };
}

impl<T> Events<T> {
    #[inline(always)]
    pub(crate) fn each_mut(&mut self) -> Events<&mut T> {
        let Self { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew } = self;
        Events { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew }
    }

    #[inline(always)]
    pub(crate) fn zip<U>(self, other: Events<U>) -> Events<(T, U)> {
        Events {
            sheep_eaten: (self.sheep_eaten, other.sheep_eaten),
            grass_eaten: (self.grass_eaten, other.grass_eaten),
            wolf_starved: (self.wolf_starved, other.wolf_starved),
            sheep_starved: (self.sheep_starved, other.sheep_starved),
            grass_grew: (self.grass_grew, other.grass_grew),
        }
    }

    #[inline(always)]
    pub(crate) fn map<U>(self, mut change: impl FnMut(T) -> U) -> Events<U> {
        Events {
            sheep_eaten: change(self.sheep_eaten),
            grass_eaten: change(self.grass_eaten),
            wolf_starved: change(self.wolf_starved),
            sheep_starved: change(self.sheep_starved),
            grass_grew: change(self.grass_grew),
        }
    }
}

impl<B: Bits> Events<B> {
    /// Masks that have all tiles for each kind of event that the sink wants, and no tile for the other kinds.
    #[inline(always)]
    pub(super) fn wanted_by(cpu: impl Cpu<Lane = B>, sink: Option<&EventSink>) -> Self {
        let wanted = sink.map_or(EventKinds::NONE, |sink| sink.kinds);
        Events::KINDS.map(
            #[inline(always)]
            |kind| cpu.load(Lane::digit_of(wanted.contains(kind).into(), 0).0),
        )
    }

    /// The tiles on which an event happened that the `masks` let through.
    #[inline(always)]
    pub(super) fn any_of(&self, masks: &Self) -> B {
        self.sheep_eaten & masks.sheep_eaten
            | self.grass_eaten & masks.grass_eaten
            | self.wolf_starved & masks.wolf_starved
            | self.sheep_starved & masks.sheep_starved
            | self.grass_grew & masks.grass_grew
    }
}
