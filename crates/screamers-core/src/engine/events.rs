//! Spells the kernel's masks out as events.

use super::lane::{Lane, set_bits};
use super::{Engine, tiles, turn};
use crate::{Event, EventKinds, Position};

/// Who is told of some kinds of event.
pub(super) struct Witness<'a> {
    pub(super) kinds: EventKinds,
    pub(super) report: &'a mut dyn FnMut(Event),
}

/// The order of the masks that a witness is given.
pub(super) const KINDS: [EventKinds; 5] = [
    EventKinds::GRASS_GREW,
    EventKinds::GRASS_EATEN,
    EventKinds::SHEEP_EATEN,
    EventKinds::SHEEP_STARVED,
    EventKinds::WOLF_STARVED,
];

impl Witness<'_> {
    /// Reports the `wanted` tiles of the lane that starts at `first`. The ground is as it was before the turn.
    #[inline(never)]
    pub(super) fn see<L: Lane>(&mut self, first: Position, wanted: &L, masks: &[L; 5], soil: &[L], carcass: &L) {
        for (word, &wanted) in wanted.words().iter().enumerate() {
            for bit in set_bits(wanted) {
                let has = |lane: &L| lane.words()[word] >> bit & 1 == 1;
                let ground =
                    || tiles::tile(soil.iter().rfold(0, |timer, digit| timer * 2 + u8::from(has(digit))), has(carcass));
                let position = Position::new(first.row, first.column + word * 64 + bit);
                (self.report)(match masks {
                    [grass_grew, ..] if has(grass_grew) => Event::GrassGrew { position },
                    [_, grass_eaten, ..] if has(grass_eaten) => Event::GrassEaten { position },
                    [_, _, sheep_eaten, ..] if has(sheep_eaten) => Event::SheepEaten { position, ground: ground() },
                    [.., sheep_starved, _] if has(sheep_starved) => Event::SheepStarved { position, ground: ground() },
                    _ => Event::WolfStarved { position, ground: ground() },
                });
            }
        }
    }
}

impl Engine {
    pub(crate) fn tick_with(&mut self, kinds: EventKinds, report: &mut dyn FnMut(Event)) {
        turn::tick(&mut self.planes, Some(&mut Witness { kinds, report }));
    }
}
