//! The nuts around our squirrel, numbered and indexed for the searches.

use std::num::NonZeroU32;

use crate::{Position, Square};

/// A nut's index in a [`View`]. Nuts are numbered by their distance from our squirrel, nearest first.
pub(super) type Nut = u16;

/// The nuts that a squirrel eats, in order.
pub(super) type Route = Vec<Stop>;

/// A nut, and the time at which a squirrel reaches it.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) nut: Nut,
    pub(super) time: u16,
}

/// The walk from some square to a nut.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) nut: Nut,
    pub(super) steps: u16,
}

/// A nut that a squirrel may go for first. The more weight it has, the likelier that is.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) square: Square,
    pub(super) weight: f32,
}

impl Target {
    pub(super) fn plain(square: Square) -> Self {
        Self { square, weight: 1.0 }
    }
}

/// Only this many nearest nuts are considered, which covers any board of the contest's finals.
pub(super) const MAX_NUTS: usize = 320;
/// The limit on the size of a table that has an entry for each nut at each time.
const MAX_CELLS: usize = 1 << 16;
/// A nut has legs to this many nearest nuts, and to the nearest in each of eight directions.
const NEAREST: usize = 6;

/// A route's *lifetime* is the number of moves for which it is expected to hold. It is this, plus the spacing of the
/// nuts times the next constant.
const LIFETIME: f32 = 32.0;
const LIFETIME_PER_SPACING: f32 = 3.0;
/// The *horizon* is the time up to which the searches look. It lies this many lifetimes beyond the walk to the furthest
/// of our `NEAREST_FEW` nuts.
const LIFETIMES_AHEAD: f32 = 1.5;
const NEAREST_FEW: usize = 4;

pub(super) struct View {
    pub(super) nuts: Vec<Square>,
    /// For each nut, the legs by which a route may go on from it, nearest first.
    pub(super) legs: Vec<Vec<Leg>>,
    /// The mean distance from a nut to its two nearest.
    pub(super) spacing: f32,
    /// What a nut is worth at each time up to the horizon. It falls with time, because plans are likely to have changed
    /// by then.
    pub(super) worth: Vec<f32>,
    height: usize,
    /// The nut on each square, or [`no_nut`](Self::no_nut).
    nut_at: Vec<Nut>,
    /// For each square whose [`ranking`](Self::ranking) has been computed, its index in `rankings` plus 1.
    ranking_at: Vec<Option<NonZeroU32>>,
    rankings: Vec<Vec<Leg>>,
    /// The work spent on this view so far, in units of about a nanosecond. Each loop adds an estimate of its own cost.
    pub(super) work: u64,
}

impl View {
    pub(super) fn new(position: &Position) -> Self {
        let board = position.board();
        let you = position.you();
        let mut nuts = board.nuts().to_vec();
        nuts.sort_by_key(|&nut| you.distance(nut));
        nuts.truncate(MAX_NUTS);
        let legs: Vec<_> = nuts.iter().map(|&from| legs(from, &nuts)).collect();
        let gaps: Vec<_> = legs.iter().flat_map(|legs| legs.iter().take(2)).map(|leg| f32::from(leg.steps)).collect();
        let spacing = if gaps.is_empty() { 1.0 } else { gaps.iter().sum::<f32>() / gaps.len() as f32 };

        let lifetime = LIFETIME + LIFETIME_PER_SPACING * spacing;
        let horizon =
            usize::from(you.distance(nuts[nuts.len().min(NEAREST_FEW) - 1])) + (LIFETIMES_AHEAD * lifetime) as usize;
        let worth = vec![1.0; horizon.min(MAX_CELLS / nuts.len())];

        let height = usize::from(board.height());
        let squares = height * usize::from(board.width());
        let mut nut_at = vec![nuts.len() as Nut; squares];
        for (square, nut) in nuts.iter().zip(0..) {
            nut_at[usize::from(square.x) * height + usize::from(square.y)] = nut;
        }
        let ranking_at = vec![None; squares];
        let mut view = Self { nuts, legs, spacing, worth, height, nut_at, ranking_at, rankings: Vec::new(), work: 0 };
        view.discount(lifetime);
        view
    }

    /// Sets the worth of each time, for routes that hold for about `lifetime` moves.
    pub(super) fn discount(&mut self, lifetime: f32) {
        for time in 1..self.horizon() {
            self.worth[time] = self.worth[time - 1] * (1.0 - 1.0 / lifetime);
        }
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.x) * self.height + usize::from(square.y)
    }

    pub(super) fn len(&self) -> usize {
        self.nuts.len()
    }

    /// Returns the first time that the searches do not look at. The present is time 0.
    pub(super) fn horizon(&self) -> usize {
        self.worth.len()
    }

    /// Returns the index that stands for no nut. Tables have an entry for it, which saves the playouts a branch at
    /// every step.
    pub(super) fn no_nut(&self) -> Nut {
        self.len() as Nut
    }

    pub(super) fn square(&self, nut: Nut) -> Square {
        self.nuts[usize::from(nut)]
    }

    /// Returns the nut on a square of the board, or [`no_nut`](Self::no_nut).
    pub(super) fn nut_at(&self, square: Square) -> Nut {
        self.nut_at[self.index(square)]
    }

    /// Returns the walk from `from` to every nut, nearest first. The result is cached.
    #[inline]
    pub(super) fn ranking(&mut self, from: Square) -> &[Leg] {
        let index = self.index(from);
        let number = self.ranking_at[index].unwrap_or_else(|| self.add_ranking(from));
        &self.rankings[number.get() as usize - 1]
    }

    #[cold]
    fn add_ranking(&mut self, from: Square) -> NonZeroU32 {
        let mut keys: Vec<_> =
            self.nuts.iter().zip(0..).map(|(&at, nut)| u32::from(from.distance(at)) << 16 | nut).collect();
        keys.sort_unstable();
        self.rankings.push(keys.iter().map(|&key| Leg { nut: key as Nut, steps: (key >> 16) as u16 }).collect());
        self.work += 8 * self.len() as u64;
        let index = self.index(from);
        *self.ranking_at[index].insert(NonZeroU32::new(self.rankings.len() as u32).expect("one was just added"))
    }
}

/// Returns the legs from `from` to the nearest nuts, and to the nearest in each octant. Without the latter, no route
/// would ever leave a heap.
fn legs(from: Square, nuts: &[Square]) -> Vec<Leg> {
    // A sort key holds the distance, the smaller of the two offsets, and the nut, in ten bits each.
    let mut keys = Vec::with_capacity(nuts.len());
    let mut directions = [None; 8];
    for (&to, nut) in nuts.iter().zip(0..).filter(|&(&to, _)| to != from) {
        let (x, y) = (u32::from(to.x.abs_diff(from.x)), u32::from(to.y.abs_diff(from.y)));
        let key = x.max(y) << 20 | x.min(y) << 10 | nut;
        let nearest = &mut directions[from.octant(to)];
        *nearest = Some(nearest.map_or(key, |nearest: u32| nearest.min(key)));
        keys.push(key);
    }
    if keys.len() > NEAREST {
        keys.select_nth_unstable(NEAREST);
        keys.truncate(NEAREST);
    }
    keys.extend(directions.into_iter().flatten());
    keys.sort_unstable();
    keys.dedup();
    keys.iter().map(|key| Leg { nut: (key & 1023) as Nut, steps: (key >> 20) as u16 }).collect()
}
