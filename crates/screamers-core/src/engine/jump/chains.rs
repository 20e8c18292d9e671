//! The ground of one crowded column, in a form that a sheep can cross in a single step.
//!
//! A *chain* is a set of rows that become grass in the same step, in which each row is at most `sheep_starvation` rows
//! south of the one before. A sheep that reaches the first row of a chain of grass therefore lives to eat all of it,
//! and then all its rows again have the same timer. So a meal changes one number, however long the chain is.
//!
//! Here sheep starve in 3 turns, and `#` is a row that is grass in this step:
//!
//! ```text
//!     row      0 1 2 3 4 5 6 7 8 9
//!     grass    . # . . # . . . # #
//!     chain      a     a       b b     the sheep eats a, starves in row 7, and leaves b for a later sheep
//! ```
//!
//! Chains of grass are joined as soon as a sheep could get from one to the other. Only a new carcass can cut a chain.
//! Those two changes are the only ones that visit the rows, and they visit only the shorter part.

use std::ops::Range;
use std::{iter, mem};

use crate::SizeError;

/// An index into [`Chains::chains`].
pub(super) type ChainId = u32;

/// Stands for the chain of a carcass, and for the end of a list of chains.
const NO_CHAIN: ChainId = ChainId::MAX;

/// No timer is longer than 255, so the steps in which chains are due all differ modulo this number.
const SLOTS: usize = 256;

pub(super) struct Chains {
    regrowth: u64,
    starvation: usize,
    /// The number of the current step. Every row is one turn further in each step.
    step: u64,
    chain_of_row: Vec<ChainId>,
    /// Every chain that there has been. One that has lost all its rows stays here, but is in neither list below.
    chains: Vec<Chain>,
    /// The chains of soil, in a linked list for each step in which some are due.
    soil: [ChainId; SLOTS],
    /// The chains of grass from south to north. No sheep can get from one to the next.
    grass: Vec<ChainId>,
    changes: u64,
}

struct Chain {
    /// From its first row to its last. Rows of other chains and carcasses may lie between them.
    span: Range<usize>,
    /// The first step in which it can be eaten.
    due: u64,
    /// The next chain of soil that is due in the same step.
    next: ChainId,
}

impl Chains {
    /// A column of nothing but carcasses, to which [`add_row`](Self::add_row) adds the other tiles.
    pub(super) fn new(rows: usize, regrowth: u8, starvation: u8) -> Result<Self, SizeError> {
        Ok(Self {
            regrowth: regrowth.into(),
            starvation: starvation.into(),
            step: 0,
            chain_of_row: try_collect(iter::repeat_n(NO_CHAIN, rows))?,
            chains: Vec::new(),
            soil: [NO_CHAIN; SLOTS],
            grass: Vec::new(),
            changes: 0,
        })
    }

    /// Adds a tile of soil or grass, before [`grow`](Self::grow) is called for this step. Rows must be added from south
    /// to north.
    #[inline]
    pub(super) fn add_row(&mut self, row: usize, timer: u8) -> Result<(), SizeError> {
        let due = self.step + u64::from(timer);
        let latest = self.soil[slot(due)];
        self.chain_of_row[row] = match self.chains.get_mut(latest as usize) {
            Some(Chain { span, .. }) if span.start < span.end && span.start - row <= self.starvation => {
                span.start = row;
                latest
            }
            _ => self.add_soil(row..row + 1, due)?,
        };
        Ok(())
    }

    /// Begins a step: the soil that is due becomes grass.
    #[inline(always)]
    pub(super) fn grow(&mut self) {
        let mut id = mem::replace(&mut self.soil[slot(self.step)], NO_CHAIN);
        while let Some(&Chain { ref span, next, .. }) = self.chains.get(id as usize) {
            if span.is_empty() {
                // All its rows have become carcasses, so the chain is dropped.
            } else if self.grass.is_empty() {
                self.grass.push(id);
            } else {
                self.join_grass(id);
            }
            id = next;
        }
        self.step += 1;
    }

    /// Lets a sheep eat the northernmost chain of grass, if that begins no further south than the row `reach`. Returns
    /// the chain and its last row.
    #[inline(always)]
    pub(super) fn graze(&mut self, reach: usize) -> Option<(ChainId, usize)> {
        let id = self.grass.pop_if(|&mut id| self.chains[id as usize].span.start <= reach)?;
        let chain = &mut self.chains[id as usize];
        chain.due = self.step + self.regrowth;
        chain.next = mem::replace(&mut self.soil[slot(chain.due)], id);
        Some((id, chain.span.end - 1))
    }

    /// Leaves a carcass on the row where a sheep has starved. Returns whether there was none before.
    pub(super) fn leave_carcass(&mut self, row: usize) -> Result<bool, SizeError> {
        self.changes += 1;
        let id = mem::replace(&mut self.chain_of_row[row], NO_CHAIN);
        let Some(&Chain { span: Range { start, end }, due, .. }) = self.chains.get(id as usize) else {
            return Ok(false);
        };
        debug_assert!(due >= self.step, "a sheep does not starve on grass");
        let north = self.last_row_up_to(id, row).map(|last| start..last + 1);
        let south = self.chain_of_row[row..end].iter().position(|&other| other == id).map(|gap| row + gap..end);
        self.chains[id as usize].span = match (north, south) {
            (Some(north), Some(south)) if self.is_within_reach(&north, &south) => start..end,
            (Some(north), Some(south)) => {
                let (shorter, longer) = if north.len() < south.len() { (north, south) } else { (south, north) };
                let new = self.add_soil(shorter.clone(), due)?;
                self.move_rows(shorter, id, new);
                longer
            }
            (north, south) => north.or(south).unwrap_or_default(),
        };
        Ok(true)
    }

    /// The southernmost row of a chain that is not south of `row`.
    #[inline]
    pub(super) fn last_row_up_to(&self, id: ChainId, row: usize) -> Option<usize> {
        let Range { start, end } = self.chains[id as usize].span;
        let rows = self.chain_of_row.get(start..end.min(row + 1))?;
        Some(start + rows.iter().rposition(|&other| other == id)?)
    }

    /// The timer of a row after this step, or `None` for a carcass.
    #[inline]
    pub(super) fn timer(&self, row: usize) -> Option<u8> {
        self.chains.get(self.chain_of_row[row] as usize).map(|chain| self.timer_of(chain))
    }

    /// A timer for each chain. While [`changes`](Self::changes) stays the same, these tell the timers of all rows.
    pub(super) fn timers(&self) -> impl ExactSizeIterator<Item = u8> {
        self.chains.iter().map(|chain| self.timer_of(chain))
    }

    /// A count that grows whenever chains are joined or a sheep starves.
    pub(super) fn changes(&self) -> u64 {
        self.changes
    }

    #[inline]
    fn timer_of(&self, chain: &Chain) -> u8 {
        chain.due.saturating_sub(self.step) as u8
    }

    /// Makes a chain of soil. The caller gives it its rows.
    fn add_soil(&mut self, span: Range<usize>, due: u64) -> Result<ChainId, SizeError> {
        let id = self.chains.len() as ChainId;
        self.chains.try_reserve(1).map_err(SizeError::refused)?;
        self.chains.push(Chain { span, due, next: mem::replace(&mut self.soil[slot(due)], id) });
        // Every chain may become grass. Making room for that now means that `grow` cannot fail.
        self.grass.try_reserve(self.chains.len() - self.grass.len()).map_err(SizeError::refused)?;
        Ok(id)
    }

    /// Puts a chain in its place among the grass, and joins it to the chains that are within a sheep's reach of it.
    fn join_grass(&mut self, mut id: ChainId) {
        // The search starts in the north and is short, because this chain was the northernmost when it was eaten, which
        // is only `regrowth` steps ago.
        let mut place = self.grass.len();
        while let Some(&other) = self.grass[..place].last() {
            let [ours, theirs] = [id, other].map(|id| &self.chains[id as usize].span);
            if !self.is_within_reach(ours, theirs) {
                break;
            }
            place -= 1;
            if self.is_within_reach(theirs, ours) {
                self.grass.remove(place);
                id = self.join(id, other);
            }
        }
        self.grass.insert(place, id);
    }

    /// Whether a sheep that has eaten the last row of one span would live to the first row of the other, or is past it.
    #[inline]
    fn is_within_reach(&self, from: &Range<usize>, to: &Range<usize>) -> bool {
        to.start < from.end + self.starvation
    }

    /// Moves the rows of the shorter of two chains into the longer, and returns that.
    fn join(&mut self, one: ChainId, other: ChainId) -> ChainId {
        let length = |id: ChainId| self.chains[id as usize].span.len();
        let (shorter, longer) = if length(one) < length(other) { (one, other) } else { (other, one) };
        let added = self.chains[shorter as usize].span.clone();
        let span = &mut self.chains[longer as usize].span;
        *span = span.start.min(added.start)..span.end.max(added.end);
        self.move_rows(added, shorter, longer);
        self.changes += 1;
        longer
    }

    fn move_rows(&mut self, span: Range<usize>, from: ChainId, to: ChainId) {
        for id in &mut self.chain_of_row[span] {
            // Storing in either case lets the loop become vector code.
            *id = if *id == from { to } else { *id };
        }
    }
}

#[inline(always)]
fn slot(step: u64) -> usize {
    step as usize % SLOTS
}

/// Like `collect`, but returns an error if the system refuses the memory.
pub(super) fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, SizeError> {
    let mut list = Vec::new();
    list.try_reserve_exact(items.len()).map_err(SizeError::refused)?;
    list.extend(items);
    Ok(list)
}
