//! Spells the kernel's masks out as events.

use crate::engine::simd::lane::Lane;
use crate::engine::storage::tiles;
use crate::{Event, EventKinds, Position};

/// Who is told of some kinds of event.
pub(crate) struct EventSink<'a> {
    pub(crate) kinds: EventKinds,
    pub(crate) report: &'a mut dyn FnMut(Event),
}

/// The order of the masks that a sink is given.
pub(crate) const KINDS: [EventKinds; 5] = [
    EventKinds::GRASS_GREW,
    EventKinds::GRASS_EATEN,
    EventKinds::SHEEP_EATEN,
    EventKinds::SHEEP_STARVED,
    EventKinds::WOLF_STARVED,
];

impl EventSink<'_> {
    /// Reports the `wanted` tiles of the lane that starts at `first`. The ground is as it was before the turn.
    #[inline(never)]
    pub(crate) fn see<L: Lane, const SOIL: usize>(
        &mut self,
        first: Position,
        wanted: &L,
        masks: &[L; 5],
        soil: &[L; SOIL],
        carcass: &L,
    ) {
        // Events fall at random, so the end of a loop over them is mispredicted: there is one loop, not one a word.
        let (mut wanted, mut eventful_words) = (*wanted, 0u32);
        wanted.words().iter().enumerate().for_each(|(word, &tiles)| eventful_words |= u32::from(tiles != 0) << word);
        while eventful_words != 0 {
            let word = eventful_words.trailing_zeros() as usize % L::WORDS;
            let tiles = &mut wanted.words_mut()[word];
            let bit = tiles.trailing_zeros() as usize;
            *tiles &= tiles.wrapping_sub(1);
            eventful_words ^= u32::from(*tiles == 0) << word;

            let has = |lane: &L| lane.words()[word] >> bit & 1 == 1;
            let position = Position::new(first.row, first.column + word * 64 + bit);
            let [grass_grew, grass_eaten, sheep_eaten, sheep_starved, _] = masks;
            (self.report)(if has(grass_grew) | has(grass_eaten) {
                if has(grass_grew) { Event::GrassGrew { position } } else { Event::GrassEaten { position } }
            } else {
                let timer = soil.iter().rfold(0, |timer, digit| timer * 2 + u8::from(has(digit)));
                let ground = tiles::tile(timer, has(carcass));
                match (has(sheep_eaten), has(sheep_starved)) {
                    (true, _) => Event::SheepEaten { position, ground },
                    (_, true) => Event::SheepStarved { position, ground },
                    _ => Event::WolfStarved { position, ground },
                }
            });
        }
    }
}
