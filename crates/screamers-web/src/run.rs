//! A run: a world's start, its current turn, and moving from one turn to another.

use std::rc::Rc;

use screamers_core::World;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::census::{self, CensusLog, Series};
use crate::snapshot;

/// The most work, in tiles times turns, that the page does on its own thread. It takes a frame or two.
const QUICK_WORK: usize = 1 << 27;

/// A world that can be shown at any turn from its start on.
///
/// A turn cannot be played backwards, so going back means playing forward again from an earlier world.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Run {
    /// The world as it was opened or last edited. Shorter durations cap timers and hunger in `start`, so this copy is
    /// needed to get them back when the user raises the durations again.
    pub(crate) original: Rc<World>,
    /// `original` under the durations that the user has chosen.
    start: Rc<World>,
    /// The result of the last jump.
    checkpoint: Option<Rc<World>>,
    /// The world one turn before `current`, or `None` at the start.
    pub(crate) previous: Option<Rc<World>>,
    pub(crate) current: Rc<World>,
    census: CensusLog,
}

impl From<World> for Run {
    fn from(world: World) -> Self {
        let world = Rc::new(world);
        Self::at_start(world.clone(), world)
    }
}

#[wasm_bindgen]
impl Run {
    /// Returns a run that starts at a snapshot.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8]) -> Result<Self, String> {
        snapshot::read(snapshot).map(Self::from)
    }

    pub(crate) fn at_start(original: Rc<World>, start: Rc<World>) -> Self {
        let mut census = CensusLog::default();
        census.record(&start);
        Self { original, current: start.clone(), start, checkpoint: None, previous: None, census }
    }

    /// The height.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.current.rows()
    }

    /// The width.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.current.columns()
    }

    /// The work of one turn, in tiles. A row counts as at least 64 tiles, because the engine plays it a word at a time.
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> usize {
        self.rows() * self.columns().max(64)
    }

    /// The number of turns that soil takes to grow grass.
    #[wasm_bindgen(getter)]
    pub fn regrowth(&self) -> u8 {
        self.current.rules().regrowth()
    }

    /// The number of turns without food that kills a sheep.
    #[wasm_bindgen(getter, js_name = sheepStarvation)]
    pub fn sheep_starvation(&self) -> u8 {
        self.current.rules().sheep_starvation()
    }

    /// The number of turns without food that kills a wolf.
    #[wasm_bindgen(getter, js_name = wolfStarvation)]
    pub fn wolf_starvation(&self) -> u8 {
        self.current.rules().wolf_starvation()
    }

    /// Whether the durations have been changed since the world was opened or last edited.
    #[wasm_bindgen(getter, js_name = hasOtherDurations)]
    pub fn has_other_durations(&self) -> bool {
        self.start.rules() != self.original.rules()
    }

    /// The current turn.
    #[wasm_bindgen(getter)]
    pub fn turn(&self) -> u64 {
        self.current.turn()
    }

    /// The turn at which the world was opened or last edited. The run cannot go back beyond it.
    #[wasm_bindgen(getter, js_name = firstTurn)]
    pub fn first_turn(&self) -> u64 {
        self.start.turn()
    }

    /// The most turns that one call of [`seek`](Self::seek) plays. A turn that is further away needs a jump.
    #[wasm_bindgen(getter)]
    pub fn reach(&self) -> u64 {
        (QUICK_WORK / self.cost()).clamp(1, census::MAX_TURNS) as u64
    }

    /// The first turn of [`counts`](Self::counts).
    #[wasm_bindgen(getter, js_name = countsFrom)]
    pub fn counts_from(&self) -> u64 {
        self.census.first_turn
    }

    /// Returns one count for each of a range of consecutive turns, which includes the current turn.
    pub fn counts(&self, series: Series) -> Vec<usize> {
        self.census.counts(series)
    }

    /// Returns the snapshot of the world as it was opened or last edited, before any change of durations.
    #[wasm_bindgen(js_name = originalSnapshot)]
    pub fn original_snapshot(&self) -> Vec<u8> {
        snapshot::write(&self.original)
    }

    /// Returns the snapshot of the latest world that the run holds at or before `turn`. A job continues from there.
    #[wasm_bindgen(js_name = latestSnapshot)]
    pub fn latest_snapshot(&self, turn: u64) -> Vec<u8> {
        snapshot::write(self.latest_world(turn))
    }

    /// Stores the result of a [`jump`](crate::jump), which brings the turns just after it within reach.
    #[wasm_bindgen(js_name = setCheckpoint)]
    pub fn set_checkpoint(&mut self, snapshot: &[u8]) -> Result<(), String> {
        self.checkpoint = Some(Rc::new(snapshot::read(snapshot)?));
        Ok(())
    }

    /// Whether [`seek`](Self::seek) can go to `turn` without a new checkpoint.
    #[wasm_bindgen(js_name = canReach)]
    pub fn can_reach(&self, turn: u64) -> bool {
        let distance = turn.saturating_sub(self.latest_world(turn.saturating_sub(1)).turn());
        turn == self.turn() || turn >= self.first_turn() && distance <= self.reach()
    }

    /// Goes to `turn`, or does nothing if that turn is out of reach.
    pub fn seek(&mut self, turn: u64) {
        if turn == self.turn() || !self.can_reach(turn) {
            return;
        }
        // If the log has `turn`, nothing is recorded on the way. The replay may begin before the log's first turn, and
        // recording such a turn would empty the log.
        let is_charted = self.census.contains(turn);
        let mut world = World::clone(self.latest_world(turn.saturating_sub(1)));
        self.previous = None;
        loop {
            if !is_charted {
                self.census.record(&world);
            }
            if world.turn() == turn {
                break;
            }
            if world.turn() == turn - 1 {
                self.previous = Some(Rc::new(world.clone()));
            }
            world.tick();
        }
        self.current = Rc::new(world);
    }

    fn latest_world(&self, turn: u64) -> &World {
        let held = [&self.current].into_iter().chain(&self.previous).chain(&self.checkpoint);
        held.filter(|world| world.turn() <= turn).max_by_key(|world| world.turn()).unwrap_or(&self.start)
    }
}
