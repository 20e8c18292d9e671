//! The library on one thread, in memory. Each figure is the best of several rounds, and what is compared takes turns.
//!
//! Arguments pick the parts to run: `cargo bench -p screamers-core --bench library -- sets small`.

mod kernel;
mod looking;
#[path = "../dependent/naive.rs"]
mod naive;
mod sets;
mod small;
#[path = "../timing.rs"]
mod timing;

const PARTS: [(&str, fn()); 4] =
    [("small", small::run), ("sets", sets::run), ("looking", looking::run), ("kernel", kernel::run)];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (name, run) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            one_thread.install(run);
        }
    }
}
