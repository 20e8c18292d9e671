//! The strength and speed of `nut_muncher` and `nuts solve`.
//!
//! `cargo bench -p nuts-cli --bench nuts -- PART…` runs those parts, and with none named the quick ones. A list of bots
//! such as `muncher,trees` is a part too, which plays them on 96 boards, or as many as `--boards=N` says.

mod boards;
mod players;
mod rivals;
mod solo;
mod sparring;
#[path = "../timing.rs"]
mod timing;

use std::env;

use boards::on_centre;
use nuts_core::{Generator, Position};

/// Each part's name, whether it is quick and needs nothing else, and its body.
const PARTS: [(&str, bool, fn()); 6] = [
    ("solo", true, solo::stored_boards),
    ("long-games", true, solo::long_games),
    ("largest", true, largest),
    ("lkh", false, solo::beside_lkh),
    ("fresh-solo", false, solo::fresh_boards),
    ("rivals", false, || rivals::FIELDS.into_iter().for_each(|field| rivals::play(field, boards()))),
];

fn main() {
    // `cargo test --all-targets` also runs this, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let mut named: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if named.is_empty() {
        named.extend(PARTS.iter().filter(|&&(_, is_quick, _)| is_quick).map(|&(name, ..)| name.to_owned()));
    }
    for name in named {
        println!("\n== {name}");
        match PARTS.iter().find(|part| part.0 == name) {
            Some((_, _, part)) => part(),
            None if name.contains(',') => rivals::play(&name, boards()),
            None => println!("There is no such part here. Try {}.", PARTS.map(|part| part.0).join(", ")),
        }
    }
}

fn boards() -> usize {
    let count = |argument: String| Some(argument.strip_prefix("--boards=")?.parse().expect("--boards takes a number"));
    env::args().find_map(count).unwrap_or(96)
}

fn largest() {
    println!("{:>8}{:>11}{:>12}   (1001 by 1001)", "nuts", "squirrels", "first move");
    for nuts in [10, 100, 300, 1500, 50_000, 501_000] {
        for rivals in [0, Position::MAX_SQUIRRELS - 1] {
            let seconds = players::first_move(&on_centre(Generator::new().side(1001).nuts(nuts), 1, rivals));
            println!("{nuts:>8}{:>11}{seconds:>10.3} s", rivals + 1);
        }
    }
}
