//! How a world is stored, and single tiles in it.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::counter::Counter;
use super::kernel::Ground;
use super::lane::Lane;
use crate::{Animal, Census, Position, Rules, Tile};

/// A world as rows of lanes. Bits past the last column stay zero, and so do timers under a carcass.
#[derive(Clone)]
pub(crate) struct Planes<L, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    pub(super) rules: Rules,
    pub(super) columns: usize,
    /// Lanes in a row.
    pub(super) width: usize,
    pub(super) ground: Vec<Ground<L, SOIL>>,
    pub(super) wolves: Vec<Counter<L, WOLF>>,
    /// For each row, whether a wolf may be in it.
    pub(super) hunted: Vec<bool>,
    /// Sheep move without being copied: each stored row stands `drift` rows further south.
    pub(super) sheep: Vec<Counter<L, SHEEP>>,
    pub(super) drift: usize,
    pub(super) level: Level,
}

/// Everything about 64 neighbouring tiles.
pub(super) struct Word<const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    pub(super) ground: Ground<u64, SOIL>,
    pub(super) sheep: Counter<u64, SHEEP>,
    pub(super) wolves: Counter<u64, WOLF>,
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    pub(super) fn can_count(rules: Rules) -> bool {
        let fits = |duration: u8, digits: usize| u32::from(duration) < 1 << digits;
        fits(rules.regrowth(), SOIL) && fits(rules.sheep_starvation(), SHEEP) && fits(rules.wolf_starvation(), WOLF)
    }

    pub(super) fn without_rows(columns: usize, rules: Rules) -> Self {
        Self {
            rules,
            columns,
            width: columns.div_ceil(L::TILES),
            ground: Vec::new(),
            wolves: Vec::new(),
            hunted: Vec::new(),
            sheep: Vec::new(),
            drift: 0,
            level: Level::new(),
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.hunted.len()
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Where a row is in `ground` and `wolves`.
    pub(super) fn lanes(&self, row: usize) -> Range<usize> {
        row * self.width..(row + 1) * self.width
    }

    /// Where a row is in `sheep`.
    pub(super) fn sheep_lanes(&self, row: usize) -> Range<usize> {
        self.lanes(row.checked_sub(self.drift).unwrap_or_else(|| row + self.rows() - self.drift))
    }

    /// A tile's lane in `ground` and `wolves`, its lane in `sheep`, and its bit in them.
    #[inline(always)]
    fn locate(&self, Position { row, column }: Position) -> (usize, usize, usize) {
        let lane = column / L::TILES;
        (self.lanes(row).start + lane, self.sheep_lanes(row).start + lane, column % L::TILES)
    }

    pub(crate) fn tile(&self, position: Position) -> Tile {
        let (lane, _, bit) = self.locate(position);
        self.ground[lane].tile(bit)
    }

    pub(crate) fn set_tile(&mut self, position: Position, tile: Tile) {
        let (lane, _, bit) = self.locate(position);
        let ground = &mut self.ground[lane];
        ground.carcass.set_bit(bit, tile == Tile::Carcass);
        ground.soil.set(bit, if let Tile::Soil { grass_in } = tile { grass_in } else { 0 });
    }

    pub(crate) fn animal(&self, position: Position) -> Option<Animal> {
        let (lane, sheep_lane, bit) = self.locate(position);
        match (self.sheep[sheep_lane].get(bit), self.wolves[lane].get(bit)) {
            (0, 0) => None,
            (life, 0) => Some(Animal::Sheep { hunger: self.rules.sheep_starvation() - life }),
            (_, life) => Some(Animal::Wolf { hunger: self.rules.wolf_starvation() - life }),
        }
    }

    /// Sets the turns that a tile's sheep and wolf have left. At least one must be 0.
    pub(crate) fn set_lives(&mut self, position: Position, sheep: u8, wolf: u8) {
        let (lane, sheep_lane, bit) = self.locate(position);
        self.sheep[sheep_lane].set(bit, sheep);
        self.wolves[lane].set(bit, wolf);
        self.hunted[position.row] |= wolf != 0;
    }

    #[inline(always)]
    pub(super) fn word(&self, row: usize, word: usize) -> Word<SOIL, SHEEP, WOLF> {
        let (lane, sheep_lane, bit) = self.locate(Position { row, column: word * 64 });
        let Ground { soil, carcass } = &self.ground[lane];
        Word {
            ground: Ground { soil: soil.word(bit / 64), carcass: carcass.words()[bit / 64] },
            sheep: self.sheep[sheep_lane].word(bit / 64),
            wolves: self.wolves[lane].word(bit / 64),
        }
    }

    #[inline(always)]
    pub(super) fn set_word(&mut self, row: usize, word: usize, tiles: Word<SOIL, SHEEP, WOLF>) {
        let (lane, sheep_lane, bit) = self.locate(Position { row, column: word * 64 });
        let Ground { soil, carcass } = &mut self.ground[lane];
        soil.set_word(bit / 64, tiles.ground.soil);
        carcass.words_mut()[bit / 64] = tiles.ground.carcass;
        self.sheep[sheep_lane].set_word(bit / 64, tiles.sheep);
        self.wolves[lane].set_word(bit / 64, tiles.wolves);
        self.hunted[row] |= tiles.wolves.any() != 0;
    }

    pub(super) fn has_wolves(&self) -> bool {
        self.hunted.contains(&true)
    }

    pub(crate) fn census(&self) -> Census {
        dispatch!(self.level, simd => {
            let mut census = Census { sheep: count(simd, &self.sheep), ..Census::default() };
            for row in 0..self.rows() {
                if self.hunted[row] {
                    census.wolves += count(simd, &self.wolves[self.lanes(row)]);
                }
            }
            for ground in &self.ground {
                census.soil += L::store(ground.soil.load(simd).any()).count();
                census.carcass += ground.carcass.count();
            }
            census.grass = self.rows() * self.columns - census.soil - census.carcass;
            census
        })
    }

    fn sheep_from_north(&self) -> impl Iterator<Item = &Counter<L, SHEEP>> {
        let (south, north) = self.sheep.split_at(self.sheep_lanes(0).start);
        north.iter().chain(south)
    }
}

/// How many counters are not zero.
#[inline(always)]
fn count<S: Simd, L: Lane, const N: usize>(simd: S, counters: &[Counter<L, N>]) -> usize {
    let mut total = 0;
    for counter in counters {
        total += L::store(counter.load(simd).any()).count();
    }
    total
}

impl<L: Lane, const SOIL: usize> Ground<L, SOIL> {
    pub(super) fn tile(&self, bit: usize) -> Tile {
        match self.soil.get(bit) {
            0 if self.carcass.bit(bit) => Tile::Carcass,
            0 => Tile::Grass,
            grass_in => Tile::Soil { grass_in },
        }
    }
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> PartialEq for Planes<L, SOIL, SHEEP, WOLF> {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.columns, &self.ground, &self.wolves)
            == (other.rules, other.columns, &other.ground, &other.wolves)
            && self.sheep_from_north().eq(other.sheep_from_north())
    }
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Eq for Planes<L, SOIL, SHEEP, WOLF> {}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Hash for Planes<L, SOIL, SHEEP, WOLF> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules, self.columns, &self.ground, &self.wolves).hash(state);
        self.sheep_from_north().for_each(|lane| lane.hash(state));
    }
}
