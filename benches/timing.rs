//! Timing for all benchmarks. Machines are noisy, so the things that are compared take turns.
#![allow(dead_code, reason = "no benchmark uses all of it")]

use std::time::Instant;

/// What `work` returns, and the seconds that it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// For each piece of work, the seconds of its fastest round. That suits work in memory, which noise can only slow down.
pub(crate) fn best_seconds<const N: usize>(rounds: usize, work: [&mut dyn FnMut(); N]) -> [f64; N] {
    sorted_seconds(rounds, work).map(|seconds| seconds[0])
}

/// For each piece of work, the seconds of its median round. That suits whole processes.
pub(crate) fn median_seconds<const N: usize>(rounds: usize, work: [&mut dyn FnMut(); N]) -> [f64; N] {
    sorted_seconds(rounds, work).map(|seconds| seconds[rounds / 2])
}

fn sorted_seconds<const N: usize>(rounds: usize, mut work: [&mut dyn FnMut(); N]) -> [Vec<f64>; N] {
    let mut seconds = [const { Vec::new() }; N];
    for _ in 0..rounds {
        work.iter_mut().zip(&mut seconds).for_each(|(work, seconds)| seconds.push(timed(work).1));
    }
    seconds.iter_mut().for_each(|seconds| seconds.sort_by(f64::total_cmp));
    seconds
}
