//! What `screamers stats` costs for every turn of a 1024² world, beside as many plain `tick()` calls.

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use screamers_core::{Census, Generator, World};
use screamers_view::{Frames, write_stats};

const ROUNDS: usize = 15;

fn main() {
    println!("{:<34}{:>10}{:>10}{:>7}", "1024 by 1024", "tick", "stats", "ratio");
    // A turn is cheapest without wolves, which makes the census weigh most.
    for (sheep, wolves, turns) in [(0.3, 0.02, 20), (0.3, 0.02, 1000), (0.3, 0.0, 1000), (0.0, 0.0, 1000)] {
        let world = Generator::new(1024, 1024).sheep(sheep).wolves(wolves).seed(1).generate().unwrap();
        let rounds = (0..ROUNDS).map(|_| time_both(&world, turns));
        let (tick, stats) = rounds.reduce(|best, next| (best.0.min(next.0), best.1.min(next.1))).unwrap();
        let case = format!("{}% sheep, {}% wolves, {turns} turns", sheep * 100.0, wolves * 100.0);
        println!("{case:<34}{tick:>10.1?}{stats:>10.1?}{:>7.2}", stats.div_duration_f64(tick));
    }
}

fn time_both(start: &World, turns: u64) -> (Duration, Duration) {
    let mut world = start.clone();
    let clock = Instant::now();
    (0..turns).for_each(|_| world.tick());
    let tick = clock.elapsed();

    let (copy, mut csv) = (start.clone(), Vec::new());
    let clock = Instant::now();
    write_stats(copy, Frames { turns, every: NonZeroU64::MIN }, &mut csv, None, |_| {}).unwrap();
    let stats = clock.elapsed();

    let (csv, Census { sheep, wolves, soil, grass, carcass, .. }) = (String::from_utf8(csv).unwrap(), world.census());
    assert_eq!(csv.lines().count() as u64, turns + 2);
    assert!(csv.ends_with(&format!("\n{turns},{sheep},{wolves},{soil},{grass},{carcass}\n")));
    (tick, stats)
}
