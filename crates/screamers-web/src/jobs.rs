//! Work that may take long, and so is done in a worker.

use std::ops::ControlFlow;

use screamers_core::{GenerateError, Generator, World};
use screamers_view::{Picture, describe_fate};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{limits, snapshot};

#[wasm_bindgen]
extern "C" {
    /// Tells the page the turn that a jump has come to, and the share of the jump that is done.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(turn: u64, share: f64);
}

fn world_at(snapshot: &[u8], turn: u64) -> Result<World, String> {
    let mut world = snapshot::read(snapshot)?;
    let first_turn = world.turn();
    let columns = world.columns() as f64;
    let advanced = world.try_advance_with(turn.saturating_sub(first_turn), |progress| {
        // The tests run outside a browser, where there is no page to tell.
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

/// The snapshot of a world at a later turn.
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

/// The file of a world at its own turn or a later one.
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

/// A world's fate in words, with the turns that the page has buttons for.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FateReport {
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
pub fn fate(snapshot: &[u8]) -> Result<FateReport, String> {
    let world = snapshot::read(snapshot)?;
    let fate = world.fate_with(|_| ControlFlow::Continue(())).map_err(|error| error.to_string())?;
    Ok(FateReport {
        sentences: describe_fate(&fate, world.rows()),
        last_wolf_death: fate.last_wolf_death,
        last_death: fate.last_death,
    })
}

/// A random world.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    /// The world, under the contest's rules.
    pub snapshot: Vec<u8>,
    /// The share of sheep that it was made with.
    pub sheep: f64,
    /// The share of wolves that it was made with.
    pub wolves: f64,
}

/// The world that `screamers gen` makes. A share that is left out has its default.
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
        // The page's shares are percentages.
        GenerateError::Shares { .. } => "sheep and wolves together can take at most 100% of the tiles".to_owned(),
        _ => error.to_string(),
    })?;
    Ok(Filled { snapshot: snapshot::write(&world), sheep: generator.sheep_share(), wolves: generator.wolf_share() })
}
