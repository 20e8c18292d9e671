//! The shares of a random world that the user left open.

use screamers_core::Generator;

/// The shares of sheep and wolves. One that is left out is the generator's default, or what the other leaves.
pub fn shares_or_defaults(sheep: Option<f64>, wolves: Option<f64>) -> (f64, f64) {
    let room = |other: f64| (1.0 - other).max(0.0);
    let sheep = sheep.unwrap_or(Generator::DEFAULT_SHEEP.min(room(wolves.unwrap_or(0.0))));
    (sheep, wolves.unwrap_or(Generator::DEFAULT_WOLVES.min(room(sheep))))
}
