//! `advance` on 1024² from Rust. `advance.py` runs this, and times the same cases from Python.
//!
//! A line has the shares of sheep and wolves, the turns, the sheep that are left, and the best time in seconds.

#[path = "../timing.rs"]
mod timing;

use screamers_core::Generator;

const RUNS: usize = 15;

fn main() {
    for (sheep, wolves, turns) in [(0.3, 0.02, 1), (0.3, 0.02, 100), (0.1, 0.005, 10_u64.pow(18))] {
        let start = Generator::new(1024, 1024).sheep(sheep).wolves(wolves).seed(1).generate().unwrap();
        let runs = (0..RUNS).map(|_| {
            let mut world = start.clone();
            let ((), seconds) = timing::timed(|| world.advance(turns));
            (seconds, world.census().sheep)
        });
        let (best, left) = runs.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        println!("{sheep} {wolves} {turns} {left} {best}");
    }
}
