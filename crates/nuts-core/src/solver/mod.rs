//! Searches for the shortest solo route, which is the travelling salesman's problem with king steps and no return home.
//!
//! A *tour* is a round trip through all the *cities*, and an *edge* joins two cities. The [`Map`] adds one city that
//! turns the shortest tour into the shortest open route. The search starts from a tour that always goes on to a nearest
//! nut, and improves it in three ways:
//!
//! 1. It exchanges edges. If the tour goes from A to B and later from C to D, it may be shorter to go from A to C, walk
//!    the part between them backwards, and go from B to D. [`search`] chains such [`exchange`]s, as Lin and Kernighan
//!    did, so that a later one can make up for a loss.
//! 2. It kicks the tour. When no chain helps, three short segments change places and the chains repair the damage. The
//!    result is kept unless it is longer.
//! 3. On boards of 400 to 1,500 nuts, where separate runs get different parts right, it first breeds a [`population`]
//!    of tours that borrow edges from each other.
//!
//! Effort is counted in units of *work* and never by the clock, so a route does not depend on the machine. The work is
//! capped, so on a very large board each nut gets less.

mod budget;
mod crossover;
mod exchange;
mod links;
mod map;
mod population;
mod search;
mod tour;

use std::ops::ControlFlow;

use budget::Budget;
pub use budget::Progress;
use map::Map;
use search::Search;

use crate::rng::Rng;
use crate::{Board, Position, Square};

/// The work for each nut at the default effort, and the limit for a whole board. A unit takes about two nanoseconds.
const WORK_PER_NUT: u64 = 200_000;
const WORK_PER_NUT_WHEN_BREEDING: u64 = 400_000;
const MAX_WORK: u64 = 400_000_000;
/// A board with fewer nuts than this gets proportionally less work for each, because it is easier.
const FULL_WORK_NUTS: u64 = 100;
/// Without breeding, the work is split over this many runs from fresh tours. A board with very many nuts gets a single
/// run, because its tour is still improving when the work runs out.
const RESTARTS: u64 = 4;

/// Searches for the shortest solo route. The search is a heuristic, so it does not prove that its route is the
/// shortest. It counts its work and never reads a clock, so its result does not depend on the machine.
///
/// ```
/// use nuts_core::{Position, Solver, Square};
///
/// let position: Position = "SIZE=4,0\nNUT=0,0\nNUT=4,0\nSQUIRREL=1,0\nYOU=1,0".parse()?;
/// let route = Solver::new().effort(200).seed(7).solve(&position);
/// assert_eq!(route, [0, 1, 2, 3, 4].map(|x| Square::new(x, 0)));
/// # Ok::<(), nuts_core::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Solver {
    effort: u32,
    seed: u64,
}

impl Solver {
    /// The effort that [`new`](Self::new) sets.
    pub const DEFAULT_EFFORT: u32 = 100;

    /// Creates a solver with the default effort and seed 0.
    pub fn new() -> Self {
        Self { effort: Self::DEFAULT_EFFORT, seed: 0 }
    }

    /// Sets how long to search, as a percentage of the default. At 0 the route always goes on to a nearest nut.
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Sets the seed of the search's random choices.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Returns each square to step on, from the first move to the last nut. Rivals are ignored.
    #[must_use]
    pub fn solve(&self, position: &Position) -> Vec<Square> {
        self.solve_with(position, |_| ControlFlow::Continue(()))
    }

    /// Like [`solve`](Self::solve), but it reports its progress and can be cancelled.
    ///
    /// The callback `observe` is called as soon as there is a first route, and then after about every millisecond of
    /// work. Once it returns `Break` it is not called again, and the result is the best route so far, which still takes
    /// every nut.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use nuts_core::{Generator, Position, Solver};
    ///
    /// let board = Generator::new().generate(1)?;
    /// let position = Position::new(board.clone(), board.centre(), [])?;
    /// let hasty = Solver::new().solve_with(&position, |progress| {
    ///     if progress.done < progress.total / 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert!(hasty.len() >= Solver::new().solve(&position).len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn solve_with(&self, position: &Position, mut observe: impl FnMut(Progress) -> ControlFlow<()>) -> Vec<Square> {
        self.search(position, &mut observe)
    }

    /// Returns the work of one search on a board with this many nuts.
    pub(crate) fn work(&self, nuts: usize) -> u64 {
        let nuts = nuts as u64;
        let per_nut = if nuts < population::MIN_NUTS { WORK_PER_NUT } else { WORK_PER_NUT_WHEN_BREEDING };
        let by_default = (nuts * nuts.min(FULL_WORK_NUTS) * per_nut / FULL_WORK_NUTS).min(MAX_WORK);
        by_default * u64::from(self.effort) / u64::from(Self::DEFAULT_EFFORT)
    }

    /// This is not generic over the callback, so it is compiled with this crate's optimisation and not the caller's.
    fn search(&self, position: &Position, observe: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> Vec<Square> {
        let (board, start) = (position.board(), position.you());
        let map = Map::new(board, start);
        let mut rng = Rng::new(self.seed);
        let work = self.work(board.nut_count());
        let mut budget = Budget::new(work, observe);
        let best = if let Some(tours) = population::size(&map, work) {
            let bred = population::breed(&map, tours, &mut rng, &mut budget);
            Some(Search::new(&map, bred).run(&mut rng, budget.left(), &mut budget))
        } else {
            let runs = if map.has_few_nuts() { RESTARTS } else { 1 };
            let run = |_| {
                let search = (!budget.is_cancelled).then(|| Search::new(&map, map.greedy_order(&mut rng)))?;
                Some(search.run(&mut rng, work / runs, &mut budget))
            };
            (0..runs).map_while(run).min_by_key(|search| search.length)
        };
        walk(board.clone(), start, best.iter().flat_map(Search::nuts).map(|city| map.square(city)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// Returns the steps to each nut in turn, leaving out the nuts that were eaten on the way to another.
fn walk(mut board: Board, mut at: Square, nuts: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut steps = Vec::new();
    for nut in nuts {
        while board.has_nut(nut) {
            at = at.step_towards(nut);
            board.take_nut(at);
            steps.push(at);
        }
    }
    steps
}
