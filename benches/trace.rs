//! What an endless `screamers trace --only deaths` costs as a default world gets taller, beside `World::deaths`.

mod timing;

use std::hint::black_box;
use std::io;
use std::time::Duration;

use screamers_core::{EventKinds, Generator};
use screamers_view::write_trace;

const ROUNDS: usize = 3;

fn main() {
    println!("{:<16}{:>10}{:>10}{:>7}", "rows of 100", "deaths", "trace", "ratio");
    for rows in [1_000, 10_000, 100_000] {
        let world = Generator::new(rows, 100).seed(1).generate().unwrap();
        let mut deaths = || drop(black_box(world.deaths()));
        // Formatting into `io::sink()` is skipped, so the buffer makes the trace pay for its lines.
        let out = || io::BufWriter::new(io::sink());
        let mut trace = || write_trace(world.clone(), u64::MAX, EventKinds::DEATHS, out(), |_| {}).unwrap();
        let [deaths, trace] = timing::best_seconds(ROUNDS, [&mut deaths, &mut trace]).map(Duration::from_secs_f64);
        println!("{rows:<16}{deaths:>10.1?}{trace:>10.1?}{:>7.2}", trace.div_duration_f64(deaths));
    }
}
