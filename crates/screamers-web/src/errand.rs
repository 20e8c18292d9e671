//! Work that may take long.

use std::ops::ControlFlow;

use screamers_core::{Generator, Rules};
use screamers_view::{Painter, describe_fate};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{from_snapshot, in_words, limits, run, to_snapshot};

/// Runs a world to a little before `turn`. The page plays the rest itself, which fills its chart and lets it step back.
#[wasm_bindgen]
pub fn leap(snapshot: &[u8], turn: u64) -> Result<Vec<u8>, String> {
    let mut world = from_snapshot(snapshot)?;
    let turns = turn.saturating_sub(world.turn()).saturating_sub(run::reach(&world));
    world.try_advance_with(turns, |_| ControlFlow::Continue(())).map_err(in_words)?;
    Ok(to_snapshot(&world))
}

/// A world's fate.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// As `screamers fate` tells it.
    pub sentences: Vec<String>,
    /// The turn in which the last wolf dies.
    #[wasm_bindgen(js_name = lastWolfDeath)]
    pub last_wolf_death: Option<u64>,
    /// The turn of the last death of all.
    #[wasm_bindgen(js_name = lastDeath)]
    pub last_death: Option<u64>,
}

/// Finds a world's fate.
#[wasm_bindgen]
pub fn forecast(snapshot: &[u8]) -> Result<Forecast, String> {
    let world = from_snapshot(snapshot)?;
    let fate = world.fate_with(|_| ControlFlow::Continue(())).map_err(in_words)?;
    Ok(Forecast {
        sentences: describe_fate(&fate, world.rows()),
        last_wolf_death: fate.last_wolf_death,
        last_death: fate.last_death,
    })
}

/// The snapshot of the world that `screamers gen` makes, under three `durations`.
#[wasm_bindgen]
pub fn fill(
    rows: usize,
    columns: usize,
    sheep: f64,
    wolves: f64,
    seed: u64,
    durations: &[u8],
) -> Result<Vec<u8>, String> {
    limits::check(rows, columns)?;
    let &[regrowth, sheep_starvation, wolf_starvation] = durations else {
        return Err("a world has three durations".into());
    };
    let rules = Rules::new(regrowth, sheep_starvation, wolf_starvation).map_err(in_words)?;
    let generator = Generator::new(rows, columns).sheep(sheep).wolves(wolves).seed(seed).rules(rules);
    Ok(to_snapshot(&generator.generate().map_err(in_words)?))
}

/// What `screamers` prints.
#[wasm_bindgen]
pub fn grid(snapshot: &[u8]) -> Result<Vec<u8>, String> {
    Ok(from_snapshot(snapshot)?.to_string().into_bytes())
}

/// The PNG that `screamers render` writes.
#[wasm_bindgen]
pub fn picture(snapshot: &[u8]) -> Result<Vec<u8>, String> {
    let (world, mut png) = (from_snapshot(snapshot)?, Vec::new());
    Painter::new(&world, 0, None).map_err(in_words)?.write_png(&world, &mut png).map_err(in_words)?;
    Ok(png)
}
