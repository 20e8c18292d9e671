//! What `screamers stats` costs for every turn of a 1024² world, beside as many plain `tick()` calls.

mod timing;

use std::num::NonZeroU64;
use std::time::Duration;

use screamers_core::{Census, Generator, World};
use screamers_view::{Frames, write_stats};

const ROUNDS: usize = 15;

fn main() {
    println!("{:<34}{:>10}{:>10}{:>7}", "1024 by 1024", "tick", "stats", "ratio");
    // A turn is cheapest without wolves, which makes the census weigh most.
    for (sheep, wolves, turns) in [(0.3, 0.02, 20), (0.3, 0.02, 1000), (0.3, 0.0, 1000), (0.0, 0.0, 1000)] {
        let world = Generator::new(1024, 1024).sheep(sheep).wolves(wolves).seed(1).generate().unwrap();
        let [tick, stats] = time_both(&world, turns).map(Duration::from_secs_f64);
        let case = format!("{}% sheep, {}% wolves, {turns} turns", sheep * 100.0, wolves * 100.0);
        println!("{case:<34}{tick:>10.1?}{stats:>10.1?}{:>7.2}", stats.div_duration_f64(tick));
    }
}

/// Each round of both starts with a copy of the world.
fn time_both(start: &World, turns: u64) -> [f64; 2] {
    let mut world = start.clone();
    let mut tick = || {
        world = start.clone();
        (0..turns).for_each(|_| world.tick());
    };
    let mut csv = Vec::new();
    let mut stats = || {
        csv.clear();
        write_stats(start.clone(), Frames { turns, every: NonZeroU64::MIN }, &mut csv, None, |_| {}).unwrap();
    };
    let seconds = timing::best_seconds(ROUNDS, [&mut tick, &mut stats]);

    let csv = String::from_utf8(csv).unwrap();
    let Census { sheep, wolves, soil, grass, carcass, .. } = world.census();
    assert_eq!(csv.lines().count() as u64, turns + 2);
    assert!(csv.ends_with(&format!("\n{turns},{sheep},{wolves},{soil},{grass},{carcass}\n")));
    seconds
}
