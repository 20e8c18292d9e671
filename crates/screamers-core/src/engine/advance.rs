//! A run of many turns: play them, until the rest can be jumped.

use std::ops::ControlFlow;

use super::counter::Counter;
use super::lane::Lane;
use super::planes::Planes;

/// The longest period that the first search looks for. None is longer under the contest's rules.
const FIRST_SEARCH_LAPS: u64 = 4;
/// A search may take one lap for every this many that are left, so one that fails wastes little.
const LAPS_LEFT_PER_SEARCH_LAP: u64 = 4;

/// How far [`World::advance_with`](crate::World::advance_with) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The turns done. It stands still while cycles are sought, and then leaps to `total`.
    pub done: u64,
    /// The turns asked for.
    pub total: u64,
    /// The columns whose cycle is known. When all are, the rest of the run is a jump.
    pub settled_columns: usize,
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    pub(super) fn advance(&mut self, turns: u64, observe: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> u64 {
        let mut run = Run { progress: Progress { done: 0, total: turns, settled_columns: 0 }, observe };
        let _ = self.complete(&mut run);
        run.progress.done
    }

    /// `Break` means that the run is over early: it was cancelled, or the world died out.
    fn complete(&mut self, run: &mut Run) -> ControlFlow<()> {
        while run.left() > 0 && self.has_wolves() {
            self.play_and_report(run, run.left())?;
        }
        let lap = self.rows() as u64;
        let mut periods = Vec::new();
        let mut search_laps = FIRST_SEARCH_LAPS;
        while run.left() / lap > LAPS_LEFT_PER_SEARCH_LAP {
            // Counting is far cheaper than searching, and a lap with a death was not part of a cycle.
            let sheep = self.census().sheep;
            self.play(run, lap)?;
            if self.census().sheep < sheep {
                continue;
            }
            search_laps = search_laps.min(run.left() / lap / LAPS_LEFT_PER_SEARCH_LAP);
            self.find_periods(&mut periods, search_laps, &mut |settled| run.report_settled(settled))?;
            run.report_settled(periods.len())?;
            if periods.len() == self.columns {
                return self.jump_to_end(run, &periods);
            }
            self.play(run, search_laps * lap)?;
            search_laps *= 2;
        }
        self.play(run, run.left())
    }

    fn jump_to_end(&mut self, run: &mut Run, periods: &[u64]) -> ControlFlow<()> {
        let lap = self.rows() as u64;
        self.play(run, run.left() % lap)?;
        let mut is_observed = true;
        self.jump(periods, run.left() / lap, &mut || is_observed = is_observed && run.report().is_continue());
        run.progress.done = run.progress.total;
        if is_observed { run.report() } else { ControlFlow::Break(()) }
    }

    fn play(&mut self, run: &mut Run, turns: u64) -> ControlFlow<()> {
        let end = run.progress.done + turns;
        while run.progress.done < end {
            self.play_and_report(run, end - run.progress.done)?;
        }
        ControlFlow::Continue(())
    }

    fn play_and_report(&mut self, run: &mut Run, limit: u64) -> ControlFlow<()> {
        let outlasts_soil = run.left() >= self.rules.regrowth().into();
        if outlasts_soil && !self.has_wolves() && self.sheep.iter().all(Counter::is_zero) {
            self.ground.iter_mut().for_each(|ground| ground.soil = Counter::default());
            run.progress.done = run.progress.total;
            run.report()?;
            return ControlFlow::Break(());
        }
        run.progress.done += self.play_block(limit);
        run.report()
    }
}

struct Run<'a> {
    progress: Progress,
    observe: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl Run<'_> {
    fn left(&self) -> u64 {
        self.progress.total - self.progress.done
    }

    fn report(&mut self) -> ControlFlow<()> {
        (self.observe)(self.progress)
    }

    fn report_settled(&mut self, columns: usize) -> ControlFlow<()> {
        self.progress.settled_columns = columns;
        self.report()
    }
}
