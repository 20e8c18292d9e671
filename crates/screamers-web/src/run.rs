//! A world's start, its present turn, and the way from one turn to another.

use std::rc::Rc;

use screamers_core::World;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::history::{self, History, Series};
use crate::snapshot;

/// Tiles times turns that take no longer than a frame or two.
const QUICK_WORK: usize = 1 << 27;

/// A world at one turn of its run. Turns cannot be played backwards, so an earlier one is played again.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Run {
    /// The world as it was opened or last edited. Short durations cut timers and hunger, which this still has whole.
    pub(crate) original: Rc<World>,
    /// The original under the chosen durations.
    start: Rc<World>,
    /// Where the last jump ended.
    checkpoint: Option<Rc<World>>,
    /// The turn before the present, unless the present is the start.
    pub(crate) before: Option<Rc<World>>,
    pub(crate) now: Rc<World>,
    history: History,
}

impl From<World> for Run {
    fn from(world: World) -> Self {
        let world = Rc::new(world);
        Self::starting(world.clone(), world)
    }
}

#[wasm_bindgen]
impl Run {
    /// A run that starts at a snapshot.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8]) -> Result<Self, String> {
        snapshot::read(snapshot).map(Self::from)
    }

    pub(crate) fn starting(original: Rc<World>, start: Rc<World>) -> Self {
        let mut history = History::default();
        history.record(&start);
        Self { original, now: start.clone(), start, checkpoint: None, before: None, history }
    }

    /// The height.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.now.rows()
    }

    /// The width.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.now.columns()
    }

    /// The tiles that a turn costs. A narrow row costs as much as one of 64 tiles.
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> usize {
        self.rows() * self.columns().max(64)
    }

    /// The turns in which grass grows.
    #[wasm_bindgen(getter)]
    pub fn regrowth(&self) -> u8 {
        self.now.rules().regrowth()
    }

    /// The turns in which a sheep starves.
    #[wasm_bindgen(getter, js_name = sheepStarvation)]
    pub fn sheep_starvation(&self) -> u8 {
        self.now.rules().sheep_starvation()
    }

    /// The turns in which a wolf starves.
    #[wasm_bindgen(getter, js_name = wolfStarvation)]
    pub fn wolf_starvation(&self) -> u8 {
        self.now.rules().wolf_starvation()
    }

    /// Whether its durations differ from those with which it was opened or last edited.
    #[wasm_bindgen(getter, js_name = hasOtherDurations)]
    pub fn has_other_durations(&self) -> bool {
        self.start.rules() != self.original.rules()
    }

    /// The present turn.
    #[wasm_bindgen(getter)]
    pub fn turn(&self) -> u64 {
        self.now.turn()
    }

    /// The turn of the start.
    #[wasm_bindgen(getter, js_name = firstTurn)]
    pub fn first_turn(&self) -> u64 {
        self.start.turn()
    }

    /// The most turns that [`seek`](Self::seek) plays.
    #[wasm_bindgen(getter)]
    pub fn reach(&self) -> u64 {
        (QUICK_WORK / self.cost()).clamp(1, history::MAX_TURNS) as u64
    }

    /// The first turn of [`counts`](Self::counts).
    #[wasm_bindgen(getter, js_name = countsFrom)]
    pub fn counts_from(&self) -> u64 {
        self.history.first_turn
    }

    /// A count for each of a stretch of turns that holds the present one.
    pub fn counts(&self, series: Series) -> Vec<usize> {
        self.history.counts(series)
    }

    /// The world as it was opened or last edited, before any change of durations.
    #[wasm_bindgen(js_name = originalSnapshot)]
    pub fn original_snapshot(&self) -> Vec<u8> {
        snapshot::write(&self.original)
    }

    /// The world at `turn`, or else at the latest turn before it that the run holds. The start is the earliest.
    #[wasm_bindgen(js_name = snapshotBy)]
    pub fn snapshot_by(&self, turn: u64) -> Vec<u8> {
        snapshot::write(self.latest_by(turn))
    }

    /// Takes the result of a [`jump`](crate::jump), which puts the turns after it within reach.
    #[wasm_bindgen(js_name = setCheckpoint)]
    pub fn set_checkpoint(&mut self, snapshot: &[u8]) -> Result<(), String> {
        self.checkpoint = Some(Rc::new(snapshot::read(snapshot)?));
        Ok(())
    }

    /// Whether [`seek`](Self::seek) gets to `turn`. If not, a checkpoint must be set first.
    #[wasm_bindgen(js_name = canReach)]
    pub fn can_reach(&self, turn: u64) -> bool {
        let distance = turn.saturating_sub(self.latest_by(turn.saturating_sub(1)).turn());
        turn == self.turn() || turn >= self.first_turn() && distance <= self.reach()
    }

    /// Goes to a turn. One that is out of reach leaves the run where it is.
    pub fn seek(&mut self, turn: u64) {
        if turn == self.turn() || !self.can_reach(turn) {
            return;
        }
        // A turn that the charts show already must leave them as they are.
        let is_charted = self.history.contains(turn);
        let mut world = World::clone(self.latest_by(turn.saturating_sub(1)));
        self.before = None;
        loop {
            if !is_charted {
                self.history.record(&world);
            }
            if world.turn() == turn {
                break;
            }
            if world.turn() == turn - 1 {
                self.before = Some(Rc::new(world.clone()));
            }
            world.tick();
        }
        self.now = Rc::new(world);
    }

    fn latest_by(&self, turn: u64) -> &World {
        let held = [&self.now].into_iter().chain(&self.before).chain(&self.checkpoint);
        held.filter(|world| world.turn() <= turn).max_by_key(|world| world.turn()).unwrap_or(&self.start)
    }
}
