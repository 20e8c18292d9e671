//! Times the kernel for each counter width, and compares it with the most that the machine could do.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};
use screamers_core::{Generator, Rules};

use crate::timing::best_seconds;

pub(crate) fn run() {
    with_wolves();
    without_wolves();
}

/// The contest's rules, and other rules for each counter width.
fn rules() -> [Rules; 4] {
    [(3, 5, 10), (3, 6, 10), (4, 8, 15), (30, 200, 100)]
        .map(|(regrowth, sheep, wolves)| Rules::new(regrowth, sheep, wolves).unwrap())
}

fn with_wolves() {
    /// No wolf starves within this many turns.
    const TURNS: usize = 9;
    let mut work = rules().map(|rules| {
        let start = Generator::new(512, 512).sheep(0.2).wolves(0.05).rules(rules).generate().unwrap();
        let mut world = start.clone();
        move || {
            world.clone_from(&start);
            (0..TURNS).for_each(|_| black_box(&mut world).tick());
        }
    });
    let seconds = best_seconds(300, work.each_mut().map(|work| work as &mut dyn FnMut()));
    println!("A 512² tick with wolves:");
    for (rules, time) in rules().into_iter().zip(seconds) {
        println!("  {rules}: {:.1} µs, {:.2} times the contest's", time * 1e6 / TURNS as f64, time / seconds[0]);
    }
}

fn without_wolves() {
    /// These turns are too few for a jump, so the kernel plays them all.
    const TURNS: u64 = 80;
    /// The logic operations for a lane without wolves under the contest's rules, counted in the code for AVX2.
    const OPERATIONS: f64 = 21.0;
    let worlds =
        rules().map(|rules| Generator::new(2048, 4096).sheep(0.1).wolves(0.0).rules(rules).generate().unwrap());
    // The engine does not use AVX-512, so neither may its limit.
    let level = Level::new();
    #[cfg(target_arch = "x86_64")]
    let level = level.as_avx2().map_or(level, Level::Avx2);
    let mut played = worlds.clone();
    let [first, second, third, fourth] = &mut played;
    let [contest, others @ .., logic] = best_seconds(
        7,
        [
            &mut || first.advance(TURNS),
            &mut || second.advance(TURNS),
            &mut || third.advance(TURNS),
            &mut || fourth.advance(TURNS),
            &mut || dispatch!(level, simd => pure_logic(simd)),
        ],
    );
    let mut ticked = worlds[0].clone();
    (0..played[0].turn()).for_each(|_| ticked.tick());
    assert_eq!(ticked, played[0]);

    let rate = |seconds| 2048.0 * 4096.0 * TURNS as f64 / seconds;
    let operations = LOGIC_ROUNDS as f64 * 24.0 / logic;
    let limit = operations / OPERATIONS * 256.0;
    println!("Tile-turns a second without wolves, at {level:?}:");
    println!("  limit {limit:.2e}, from {operations:.2e} logic operations a second");
    println!("  {}: {:.2e}, {:.0}% of it", Rules::CONTEST, rate(contest), 100.0 * rate(contest) / limit);
    for (world, seconds) in worlds[1..].iter().zip(others) {
        println!("  {}: {:.2e}", world.rules(), rate(seconds));
    }
}

const LOGIC_ROUNDS: usize = 20_000_000;

/// Does 24 operations a round on 256-bit registers, with no memory traffic and no long chain of dependencies.
#[inline(always)]
fn pure_logic<S: Simd>(simd: S) {
    let mut registers = black_box([u64x4::splat(simd, 1); 12]);
    for _ in 0..LOGIC_ROUNDS {
        for index in 0..12 {
            registers[index] ^= registers[(index + 1) % 12] & registers[(index + 2) % 12];
        }
    }
    black_box(registers);
}
