//! Generates random rules and worlds.

use std::ops::RangeInclusive;

use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use crate::{Animal, Position, Rules, Tile, World};

/// Chances are in thousandths.
const CERTAIN: u32 = 1000;

/// Generates the contest's rules, short durations, rules under which sheep live long, and any rules at all.
pub(super) fn rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        3 => Just(Rules::CONTEST),
        2 => rules_within(1..=4, 1..=8, 1..=16),
        1 => rules_within(1..=30, 31..=255, 1..=40),
        1 => rules_within(1..=255, 1..=255, 1..=255),
    ]
}

fn rules_within(
    regrowth: RangeInclusive<i16>,
    sheep_starvation: RangeInclusive<i16>,
    wolf_starvation: RangeInclusive<i16>,
) -> impl Strategy<Value = Rules> {
    let durations = (
        duration(regrowth, Rules::CONTEST.regrowth()),
        duration(sheep_starvation, Rules::CONTEST.sheep_starvation()),
        duration(wolf_starvation, Rules::CONTEST.wolf_starvation()),
    );
    durations.prop_map(|(regrowth, sheep, wolves)| Rules::new(regrowth, sheep, wolves).expect("no range has 0"))
}

/// Generates a duration that shrinks towards `simplest`. Proptest shrinks numbers towards 0, so this draws
/// the difference between the two.
fn duration(range: RangeInclusive<i16>, simplest: u8) -> impl Strategy<Value = u8> {
    let simplest = i16::from(simplest);
    (range.start() - simplest..=range.end() - simplest).prop_map(move |distance| (simplest + distance) as u8)
}

/// Generates worlds whose tiles come from a random seed. A smaller seed is not a simpler world, so `tree` shrinks them.
pub(super) fn worlds(rows: RangeInclusive<usize>, columns: RangeInclusive<usize>) -> impl Strategy<Value = World> {
    let turn = prop_oneof![3 => Just(0), 2 => 0..=1000u64, 2 => any::<u64>(), 1 => u64::MAX - 9..=u64::MAX];
    (side(rows), side(columns), rules(), turn, chances(), any::<u64>()).prop_map(
        |(rows, columns, rules, turn, chances, seed)| {
            let mut world = World::new(rows, columns, rules).expect("the world fits in memory");
            world.set_turn(turn);
            chances.fill(&mut world, &mut Pcg32::new(seed, 0));
            world
        },
    )
}

/// Generates the shortest sides more often, because animals there soon meet themselves and each other round the edge.
fn side(range: RangeInclusive<usize>) -> impl Strategy<Value = usize> {
    let shortest = *range.start()..=*range.end().min(&(range.start() + 1));
    prop_oneof![7 => range, 1 => shortest]
}

/// How likely each thing is on a tile. They vary from world to world, so that some are empty and some full.
#[derive(Clone, Copy, Debug)]
struct Chances {
    wolf: u32,
    /// The chance of a sheep on a tile that has no wolf.
    sheep: u32,
    carcass: u32,
    /// The chance of grass on a tile that has no carcass.
    grass: u32,
    /// The chance that a hunger or a timer differs from a fresh world's.
    aged: u32,
}

fn chances() -> impl Strategy<Value = Chances> {
    let animal = || prop_oneof![14 => select(&[0, 1, 10, 50, 150, 300, 500][..]), 1 => 0..=CERTAIN, 1 => Just(CERTAIN)];
    let carcass = select(&[0, 10, 50, 50, 50, 200, 500, CERTAIN][..]);
    let grass = select(&[0, 100, 500, 500, 900, CERTAIN][..]);
    let fresh = (animal(), animal()).prop_map(|(wolf, sheep)| Chances { wolf, sheep, carcass: 0, grass: 0, aged: 0 });
    let played = (animal(), animal(), carcass, grass, select(&[100, CERTAIN, CERTAIN][..]))
        .prop_map(|(wolf, sheep, carcass, grass, aged)| Chances { wolf, sheep, carcass, grass, aged });
    prop_oneof![1 => fresh, 2 => played]
}

impl Chances {
    fn fill(self, world: &mut World, random: &mut Pcg32) {
        let rules = world.rules();
        for row in 0..world.rows() {
            for column in 0..world.columns() {
                let position = Position::new(row, column);
                world.set_tile(position, self.tile(rules, random)).expect("the timer fits the rules");
                world.set_animal(position, self.animal(rules, random)).expect("the hunger fits the rules");
            }
        }
    }

    fn tile(self, rules: Rules, random: &mut Pcg32) -> Tile {
        if happens(self.carcass, random) {
            Tile::Carcass
        } else if happens(self.grass, random) {
            Tile::Grass
        } else {
            Tile::Soil { grass_in: rules.regrowth() - self.age(rules.regrowth(), random) }
        }
    }

    fn animal(self, rules: Rules, random: &mut Pcg32) -> Option<Animal> {
        if happens(self.wolf, random) {
            Some(Animal::Wolf { hunger: self.age(rules.wolf_starvation(), random) })
        } else if happens(self.sheep, random) {
            Some(Animal::Sheep { hunger: self.age(rules.sheep_starvation(), random) })
        } else {
            None
        }
    }

    /// Draws how many turns of a duration have already passed.
    fn age(self, duration: u8, random: &mut Pcg32) -> u8 {
        if happens(self.aged, random) { (random.next_u32() % u32::from(duration)) as u8 } else { 0 }
    }
}

fn happens(chance: u32, random: &mut Pcg32) -> bool {
    random.next_u32() % CERTAIN < chance
}
