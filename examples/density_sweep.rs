//! How many sheep can the land feed for ever? Prints CSV for a range of starting densities.
//!
//! `cargo run --release --example density_sweep`

use screamers_core::{GenerateError, Generator};

const SIDE: usize = 200;
const FOR_EVER: u64 = 1_000_000_000_000;

fn main() -> Result<(), GenerateError> {
    println!("sheep_percent,wolf_percent,surviving_sheep_percent");
    for sheep in [5, 10, 20, 30, 50, 70, 90] {
        for wolves in [0, 1, 5] {
            let generator =
                Generator::new(SIDE, SIDE).sheep(f64::from(sheep) / 100.0).wolves(f64::from(wolves) / 100.0);
            let mut world = generator.seed(1).generate()?;
            world.advance(FOR_EVER);
            println!("{sheep},{wolves},{:.1}", 100.0 * world.census().sheep as f64 / (SIDE * SIDE) as f64);
        }
    }
    Ok(())
}
