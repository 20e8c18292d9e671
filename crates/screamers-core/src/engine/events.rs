//! Spells the kernel's masks out as events.

use super::kernel::{Events, Ground};
use super::lane::{Lane, set_bits};
use super::planes::Planes;
use super::turn::Witness;
use crate::{Event, Position};

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    pub(super) fn tick_with(&mut self, report: &mut dyn FnMut(Event)) {
        self.tick_witnessed(&mut Reporter { width: self.width, report });
    }
}

struct Reporter<'a> {
    width: usize,
    report: &'a mut dyn FnMut(Event),
}

impl<L: Lane, const SOIL: usize> Witness<L, SOIL> for Reporter<'_> {
    fn see(&mut self, lane: usize, before: &Ground<L, SOIL>, events: Events<L>) {
        let Events { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew } = events;
        let masks = [sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew];
        let (row, first_column) = (lane / self.width, lane % self.width * L::TILES);
        for word in 0..L::TILES / 64 {
            let eventful = masks.iter().fold(0, |any, mask| any | mask.words()[word]);
            for bit in set_bits(eventful).map(|bit| word * 64 + bit) {
                let position = Position { row, column: first_column + bit };
                (self.report)(if grass_grew.bit(bit) {
                    Event::GrassGrew { position }
                } else if grass_eaten.bit(bit) {
                    Event::GrassEaten { position }
                } else if sheep_eaten.bit(bit) {
                    Event::SheepEaten { position, ground: before.tile(bit) }
                } else if sheep_starved.bit(bit) {
                    Event::SheepStarved { position, ground: before.tile(bit) }
                } else {
                    Event::WolfStarved { position, ground: before.tile(bit) }
                });
            }
        }
    }
}
