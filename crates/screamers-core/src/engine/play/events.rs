//! Reporting the events of a turn, a lane at a time.

use crate::engine::kernel::Events;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::{Bits, LANE_TILES, LANE_WORDS, Lane, Words};
use crate::engine::storage::field::number_at;
use crate::engine::storage::layout::BitPositions;
use crate::engine::storage::tiles;
use crate::{Event, EventKinds, Position};

/// A callback for each lane that has an event of the wanted `kinds`. In a `tick`, the lanes come from north to south.
pub(crate) struct EventSink<'a> {
    pub(crate) kinds: EventKinds,
    pub(crate) callback: &'a mut dyn FnMut(&LaneEvents),
}

/// The events of one lane in one turn.
pub(crate) struct LaneEvents<'a> {
    pub(super) pitch: usize,
    /// The number of the lane in the world.
    pub(crate) lane: usize,
    /// The tiles with an event of a kind that the sink wants.
    pub(crate) wanted: Words,
    /// The tiles of each kind of event, whether the sink wants it or not.
    pub(crate) tiles: Events<Words>,
    /// The ground as it was before the turn.
    pub(super) soil: &'a [Words],
    pub(super) carcass: &'a Words,
}

impl LaneEvents<'_> {
    /// Whether any of `tiles` has a wanted event.
    #[inline]
    pub(crate) fn has(&self, tiles: Words) -> bool {
        !(Lane(tiles) & Lane(self.wanted)).is_empty()
    }

    #[inline]
    pub(super) fn positions(&self) -> BitPositions {
        BitPositions::new(self.pitch, self.lane * LANE_TILES)
    }

    /// Reports the wanted events, row by row and west to east.
    pub(crate) fn for_each(&self, report: &mut dyn FnMut(Event)) {
        let positions = self.positions();
        // The number of events is random, so the end of each loop over them is mispredicted. One loop over all four
        // words pays for that once, where a loop for each word would pay four times.
        let mut left = self.wanted;
        let mut eventful_words = left.iter().rfold(0, |words, &tiles| words << 1 | u32::from(tiles != 0));
        while eventful_words != 0 {
            let word = eventful_words.trailing_zeros() as usize % LANE_WORDS;
            let bit = left[word].trailing_zeros() as usize % 64;
            left[word] &= left[word].wrapping_sub(1);
            eventful_words ^= u32::from(left[word] == 0) << word;
            report(self.event(positions.of(word * 64 + bit), word, bit));
        }
    }

    #[inline(always)]
    fn event(&self, position: Position, word: usize, bit: usize) -> Event {
        let is_in = |tiles: &Words| tiles[word] >> bit & 1 == 1;
        let Events { grass_grew, grass_eaten, sheep_eaten, sheep_starved, .. } = &self.tiles;
        if is_in(grass_grew) | is_in(grass_eaten) {
            return if is_in(grass_grew) { Event::GrassGrew { position } } else { Event::GrassEaten { position } };
        }
        let ground = tiles::tile(number_at(self.soil, word, bit), is_in(self.carcass));
        match (is_in(sheep_eaten), is_in(sheep_starved)) {
            (true, _) => Event::SheepEaten { position, ground },
            (_, true) => Event::SheepStarved { position, ground },
            _ => Event::WolfStarved { position, ground },
        }
    }
}

impl Events<EventKinds> {
    const KINDS: Self = Self {
        sheep_eaten: EventKinds::SHEEP_EATEN,
        grass_eaten: EventKinds::GRASS_EATEN,
        wolf_starved: EventKinds::WOLF_STARVED,
        sheep_starved: EventKinds::SHEEP_STARVED,
        grass_grew: EventKinds::GRASS_GREW,
    };
}

impl<T> Events<T> {
    #[inline(always)]
    pub(super) fn map<U>(self, mut change: impl FnMut(T) -> U) -> Events<U> {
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
    /// Returns masks that have all tiles for each kind of event that the sink wants, and no tile for the other kinds.
    #[inline(always)]
    pub(super) fn wanted_by(cpu: impl Cpu<Lane = B>, sink: Option<&EventSink>) -> Self {
        let wanted = sink.map_or(EventKinds::NONE, |sink| sink.kinds);
        Events::KINDS.map(
            #[inline(always)]
            |kind| cpu.digit_of(wanted.contains(kind).into(), 0),
        )
    }

    /// Returns the tiles that have an event of any kind within the mask for that kind.
    #[inline(always)]
    pub(super) fn any_of(&self, masks: &Self) -> B {
        self.sheep_eaten & masks.sheep_eaten
            | self.grass_eaten & masks.grass_eaten
            | self.wolf_starved & masks.wolf_starved
            | self.sheep_starved & masks.sheep_starved
            | self.grass_grew & masks.grass_grew
    }
}
