//! Shares of the nuts in games among rivals.

use nuts_arena::Estimate;
use nuts_core::{Ending, Game, Player};

use crate::boards;
use crate::sparring::{self, Bot};
use crate::timing::timed;

pub(crate) const FIELDS: [&str; 6] = [
    "muncher,trees",
    "muncher,routes",
    "muncher,territory",
    "muncher,trees,trees,routes",
    "muncher,nearest",
    "muncher,nearest,nearest,nearest",
];

/// A strategy or a sparring bot. The built-in `muncher` moves as the command does.
fn bot(name: &str, seed: u64) -> Bot {
    if let Ok(strategy) = name.parse() {
        let mut player = Player::new(strategy, seed);
        Box::new(move |position| player.choose(position))
    } else {
        sparring::bot(name, seed).unwrap_or_else(|| panic!("there is no bot called {name}"))
    }
}

/// Plays one game on each board, and prints the share of the first of `field`.
pub(crate) fn play(field: &str, boards: usize) {
    let names: Vec<_> = field.split(',').collect();
    let mut shares = Vec::new();
    let mut moves = 0.0;
    let mut times = vec![0.0; names.len()];
    for (start, number) in boards::fresh(boards).iter().zip(0..) {
        let mut bots: Vec<_> = names.iter().zip(number << 8..).map(|(name, seed)| bot(name, seed)).collect();
        let mut game = Game::new(start.board().clone(), names.len()).unwrap();
        let ending = game.play_with(|seat, position| {
            let (square, time) = timed(|| bots[seat](position));
            times[seat] += time;
            square
        });
        assert!(ending == Ending::Cleared && game.seats().iter().all(|seat| seat.out().is_none()), "board {number}");
        shares.push(100.0 * game.seats()[0].score().to_f64() / start.board().nut_count() as f64);
        moves += game.moves() as f64;
        eprint!("{:.1} ", shares[shares.len() - 1]);
    }
    let Estimate { mean, margin, .. } = Estimate::new(&shares, 0.05).expect("--boards is at least 1");
    let margin = margin.unwrap_or(f64::NAN);
    let pace = |(name, seconds): (&&str, f64)| format!("{name} {:.1} ms", 1e3 * seconds / moves);
    let paces: Vec<_> = names.iter().zip(times).map(pace).collect();
    println!("\n{field}: {mean:.2}% ± {margin:.2} on {boards} boards; mean move: {}", paces.join(", "));
}
