//! A world's start, its present turn, and the way from one turn to another.

use std::rc::Rc;

use screamers_core::World;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::log::{self, Log};
use crate::{from_snapshot, to_snapshot};

/// Tiles times turns that take no longer than a frame or two.
const QUICK_WORK: usize = 1 << 27;

/// A world at one turn of its run. Turns cannot be played backwards, so an earlier one is played again from the start.
#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Run {
    /// The world as it was opened or last edited.
    pub(crate) start: Rc<World>,
    /// Where the last leap landed.
    landing: Option<Rc<World>>,
    /// The turn before the present, unless that is the start.
    pub(crate) before: Option<Rc<World>>,
    pub(crate) now: Rc<World>,
    log: Log,
}

impl From<World> for Run {
    fn from(world: World) -> Self {
        let mut log = Log::default();
        log.record(&world);
        let start = Rc::new(world);
        Self { now: start.clone(), start, landing: None, before: None, log }
    }
}

#[wasm_bindgen]
impl Run {
    /// A run that starts at a snapshot.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &[u8]) -> Result<Self, String> {
        from_snapshot(snapshot).map(Self::from)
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

    /// The regrowth, and the starvation of sheep and of wolves.
    #[wasm_bindgen(getter)]
    pub fn durations(&self) -> Vec<u8> {
        let rules = self.now.rules();
        vec![rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation()]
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
        reach(&self.now)
    }

    /// The first turn of [`census`](Self::census).
    #[wasm_bindgen(getter, js_name = censusFrom)]
    pub fn census_from(&self) -> u64 {
        self.log.first_turn
    }

    /// Sheep, wolves, grass and carcasses, for each of a stretch of turns that holds the present one.
    pub fn census(&self) -> Vec<usize> {
        self.log.counts.iter().flat_map(|census| [census.sheep, census.wolves, census.grass, census.carcass]).collect()
    }

    /// The present.
    pub fn snapshot(&self) -> Vec<u8> {
        to_snapshot(&self.now)
    }

    /// The start.
    #[wasm_bindgen(js_name = firstSnapshot)]
    pub fn first_snapshot(&self) -> Vec<u8> {
        to_snapshot(&self.start)
    }

    /// Goes to a turn if that is quick. If not, it is false, and the way there is a [`leap`](crate::leap).
    pub fn seek(&mut self, turn: u64) -> Result<bool, String> {
        let first = self.first_turn();
        if turn < first {
            return Err(format!("this world starts at turn {first}, where it was edited or saved"));
        }
        if turn == first {
            (self.before, self.now) = (None, self.start.clone());
            self.log.record(&self.now);
        } else if turn != self.turn() {
            if turn - self.latest_before(turn).turn() > self.reach() {
                return Ok(false);
            }
            let mut world = self.latest_before(turn).clone();
            self.log.record(&world);
            while world.turn() < turn {
                if world.turn() == turn - 1 {
                    self.before = Some(Rc::new(world.clone()));
                }
                world.tick();
                self.log.record(&world);
            }
            self.now = Rc::new(world);
        }
        Ok(true)
    }

    /// The snapshot from which to leap to a turn.
    pub fn springboard(&self, turn: u64) -> Vec<u8> {
        to_snapshot(self.latest_before(turn))
    }

    /// Takes the result of a leap, which puts its turn within reach.
    pub fn land(&mut self, snapshot: &[u8]) -> Result<(), String> {
        self.landing = Some(Rc::new(from_snapshot(snapshot)?));
        Ok(())
    }

    fn latest_before(&self, turn: u64) -> &World {
        let known = [&self.now].into_iter().chain(&self.before).chain(&self.landing);
        known.filter(|world| world.turn() < turn).max_by_key(|world| world.turn()).unwrap_or(&self.start)
    }
}

pub(crate) fn reach(world: &World) -> u64 {
    // A narrow row costs as much as one of 64 tiles.
    (QUICK_WORK / (world.rows() * world.columns().max(64))).clamp(1, log::MOST_TURNS) as u64
}
