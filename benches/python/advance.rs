//! `advance` on 1024² from Rust. `advance.py` runs this, and times the same cases from Python.
//!
//! A line has the shares of sheep and wolves, the turns, the sheep that are left, and the best time in seconds.

use std::time::Instant;

use screamers_core::Generator;

const ROUNDS: usize = 15;

fn main() {
    for (sheep, wolves, turns) in [(0.3, 0.02, 1), (0.3, 0.02, 100), (0.1, 0.005, 10_u64.pow(18))] {
        let start = Generator::new(1024, 1024).sheep(sheep).wolves(wolves).seed(1).generate().unwrap();
        let rounds = (0..ROUNDS).map(|_| {
            let (mut world, clock) = (start.clone(), Instant::now());
            world.advance(turns);
            (clock.elapsed(), world.census().sheep)
        });
        let (best, left) = rounds.min().unwrap();
        println!("{sheep} {wolves} {turns} {left} {}", best.as_secs_f64());
    }
}
