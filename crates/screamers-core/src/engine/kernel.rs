//! The rules of the game, for a whole lane of tiles at once.

use crate::Rules;
use crate::engine::simd::counter::Counter;
use crate::engine::simd::cpu::Cpu;
use crate::engine::simd::lane::Bits;

/// Plays a turn on one lane.
///
/// An animal's counter holds the turns that it has left without a meal, and 0 means that the tile has no such animal.
#[inline(always)]
pub(super) fn play<B: Bits, const SOIL: usize, const SHEEP: usize, const WOLF: usize>(
    ground: &mut Ground<B, SOIL>,
    sheep: &mut Counter<B, SHEEP>,
    wolves: &mut Counter<B, WOLF>,
    rules: &Durations<B, SOIL, SHEEP, WOLF>,
) -> Events<B> {
    // 1. All animals move. The caller has done that, and passes the animals that arrive on this lane.

    // 2. Wolves eat sheep.
    let sheep_eaten = wolves.any() & sheep.any();
    sheep.clear_where(sheep_eaten);
    ground.leave_carcass(sheep_eaten);

    // 3. Sheep eat grass.
    let grass_eaten = sheep.any() & ground.grass();

    // 4. Wolves starve, unless they have just eaten.
    let wolf_starved = wolves.count_down() & !sheep_eaten;
    wolves.reset_where(sheep_eaten, &rules.wolf_starvation);
    ground.leave_carcass(wolf_starved);

    // 5. Sheep starve, unless they have just eaten.
    let sheep_starved = sheep.count_down() & !grass_eaten;
    sheep.reset_where(grass_eaten, &rules.sheep_starvation);
    ground.leave_carcass(sheep_starved);

    // 6. Grass grows. Only whole turns count, so the timer of a tile that was just grazed starts after the countdown.
    let grass_grew = ground.soil.count_down();
    ground.soil.start_where(grass_eaten, &rules.regrowth);

    Events { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew }
}

/// What the animals walk on. A tile that is neither soil nor carcass is grass.
pub(super) struct Ground<B, const SOIL: usize> {
    /// The turns until grass grows. It is 0 on grass and on carcasses.
    pub(super) soil: Counter<B, SOIL>,
    pub(super) carcass: B,
}

impl<B: Bits, const SOIL: usize> Ground<B, SOIL> {
    #[inline(always)]
    fn grass(&self) -> B {
        !(self.soil.any() | self.carcass)
    }

    #[inline(always)]
    fn leave_carcass(&mut self, tiles: B) {
        self.carcass = self.carcass | tiles;
        self.soil.clear_where(tiles);
    }
}

/// The rules' three durations, each repeated for every tile.
pub(super) struct Durations<B, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    regrowth: Counter<B, SOIL>,
    sheep_starvation: Counter<B, SHEEP>,
    wolf_starvation: Counter<B, WOLF>,
}

impl<B: Bits, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Durations<B, SOIL, SHEEP, WOLF> {
    #[inline(always)]
    pub(super) fn new(cpu: impl Cpu<Lane = B>, rules: Rules) -> Self {
        Self {
            regrowth: Counter::splat(cpu, rules.regrowth()),
            sheep_starvation: Counter::splat(cpu, rules.sheep_starvation()),
            wolf_starvation: Counter::splat(cpu, rules.wolf_starvation()),
        }
    }
}

/// The tiles on which each kind of event happened. A tile has at most one event in a turn.
#[derive(Clone, Copy)]
pub(crate) struct Events<B> {
    pub(crate) sheep_eaten: B,
    pub(crate) grass_eaten: B,
    pub(crate) wolf_starved: B,
    pub(crate) sheep_starved: B,
    pub(crate) grass_grew: B,
}
