//! Functions that may take seconds on a large world, and which the page therefore calls in a worker.

use std::ops::ControlFlow;

use screamers_core::{GenerateError, Generator, World};
use screamers_view::{Picture, describe_fate};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{limits, snapshot};

#[wasm_bindgen]
extern "C" {
    /// Tells the page which turn a jump has reached, and what share of the work is done, from 0 to 1.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(turn: u64, share: f64);
}

fn world_at(snapshot: &[u8], turn: u64) -> Result<World, String> {
    let mut world = snapshot::read(snapshot)?;
    let first_turn = world.turn();
    let columns = world.columns() as f64;
    let advanced = world.try_advance_with(turn.saturating_sub(first_turn), |progress| {
        // The native tests have no JavaScript function to call.
        if cfg!(target_family = "wasm") {
            let played = progress.done as f64 / progress.total as f64;
            let settled = progress.settled_columns as f64 / columns;
            report_progress(first_turn + progress.done, played.max(settled));
        }
        ControlFlow::Continue(())
    });
    advanced.map_err(|error| error.to_string())?;
    Ok(world)
}

/// Advances a snapshot to `turn`, and returns the new snapshot.
#[wasm_bindgen]
pub fn jump(snapshot: &[u8], turn: u64) -> Result<Vec<u8>, String> {
    Ok(snapshot::write(&world_at(snapshot, turn)?))
}

/// A kind of file that the page saves.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// What `screamers --save` writes.
    Snapshot,
    /// What `screamers` prints.
    Grid,
    /// The PNG that `screamers render` writes.
    Picture,
}

/// Advances a snapshot to `turn`, and returns the content of a file in the given format.
#[wasm_bindgen(js_name = exportFile)]
pub fn export(snapshot: &[u8], turn: u64, format: Format) -> Result<Vec<u8>, String> {
    let world = world_at(snapshot, turn)?;
    match format {
        Format::Snapshot => Ok(snapshot::write(&world)),
        Format::Grid => Ok(world.to_string().into_bytes()),
        Format::Picture => {
            let mut png = Vec::new();
            Picture::new(&world).write_png(&mut png).map_err(|error| error.to_string())?;
            Ok(png)
        }
    }
}

/// The description of a world's fate, with the turns that the page offers to go to.
#[wasm_bindgen(getter_with_clone, inspectable)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FateReport {
    /// The lines that `screamers fate` prints.
    pub sentences: Vec<String>,
    /// The turn in which the last wolf dies.
    #[wasm_bindgen(js_name = lastWolfDeath)]
    pub last_wolf_death: Option<u64>,
    /// The turn of the last death of all.
    #[wasm_bindgen(js_name = lastDeath)]
    pub last_death: Option<u64>,
}

/// Reports how a world ends.
#[wasm_bindgen]
pub fn fate(snapshot: &[u8]) -> Result<FateReport, String> {
    let world = snapshot::read(snapshot)?;
    let fate = world.fate_with(|_| ControlFlow::Continue(())).map_err(|error| error.to_string())?;
    Ok(FateReport {
        sentences: describe_fate(&fate, world.rows()),
        last_wolf_death: fate.last_wolf_death,
        last_death: fate.last_death,
    })
}

/// A random world, with the shares that were used, since the caller may have left them to their defaults.
#[wasm_bindgen(getter_with_clone, inspectable)]
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    /// The world, under the contest's rules.
    pub snapshot: Vec<u8>,
    /// The share of sheep.
    pub sheep: f64,
    /// The share of wolves.
    pub wolves: f64,
}

/// Generates the same world as `screamers gen`. A share that is `None` takes its default.
#[wasm_bindgen]
pub fn fill(
    rows: usize,
    columns: usize,
    sheep: Option<f64>,
    wolves: Option<f64>,
    grass: f64,
    seed: u64,
) -> Result<Filled, String> {
    limits::check(rows, columns)?;
    let mut generator = Generator::new(rows, columns).grass(grass).seed(seed);
    generator = sheep.map_or(generator, |share| generator.sheep(share));
    generator = wolves.map_or(generator, |share| generator.wolves(share));
    let world = generator.generate().map_err(|error| match error {
        // The library's message speaks of fractions, but the page's fields take percentages.
        GenerateError::Shares { .. } => "sheep and wolves together can take at most 100% of the tiles".to_owned(),
        _ => error.to_string(),
    })?;
    Ok(Filled { snapshot: snapshot::write(&world), sheep: generator.sheep_share(), wolves: generator.wolf_share() })
}
