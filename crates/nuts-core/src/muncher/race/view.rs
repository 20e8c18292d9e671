//! The nuts around our squirrel, numbered and indexed for the searches.

use crate::neighbours::neighbours;
use crate::{Board, Position, Square};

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
    pub(super) fn of_unit_weight(square: Square) -> Self {
        Self { square, weight: 1.0 }
    }
}

/// Only this many nearest nuts are considered, which covers any board of the contest's finals.
pub(super) const MAX_NUTS: usize = 320;
/// The limit on the size of a table that has an entry for each nut at each time.
const MAX_CELLS: usize = 1 << 16;

/// A route's *lifetime* is the number of moves for which it is expected to stay valid: `LIFETIME`, plus
/// `LIFETIME_PER_SPACING` for each step of [`View::spacing`].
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
    /// The mean distance from a nut to the two nuts nearest to it, which is about the number of moves between two
    /// meals.
    pub(super) spacing: f32,
    /// What a nut is worth at each time up to the horizon. It falls with time, because plans are likely to have changed
    /// by then.
    pub(super) worth: Vec<f32>,
    board: Board,
    /// The nut on each square, or [`no_nut`](Self::no_nut).
    nut_at: Vec<Nut>,
    /// The [`ranking`](Self::ranking) of each square, once it has been computed.
    rankings: Vec<Option<Box<[Leg]>>>,
    /// The work spent on this view so far, in units of about a nanosecond. Each loop adds an estimate of its own cost.
    pub(super) work: u64,
}

impl View {
    pub(super) fn new(position: &Position) -> Self {
        let board = position.board().clone();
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

        let mut nut_at = vec![nuts.len() as Nut; board.area()];
        for (&square, nut) in nuts.iter().zip(0..) {
            nut_at[board.index(square)] = nut;
        }
        let rankings = vec![None; board.area()];
        let mut view = Self { nuts, legs, spacing, worth, board, nut_at, rankings, work: 0 };
        view.discount(lifetime);
        view
    }

    /// Sets the worth of each time, for routes that hold for about `lifetime` moves.
    pub(super) fn discount(&mut self, lifetime: f32) {
        for time in 1..self.horizon() {
            self.worth[time] = self.worth[time - 1] * (1.0 - 1.0 / lifetime);
        }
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
        self.nut_at[self.board.index(square)]
    }

    /// Returns the walk from `from` to every nut, nearest first. The result is cached.
    #[inline]
    pub(super) fn ranking(&mut self, from: Square) -> &[Leg] {
        self.rankings[self.board.index(from)].get_or_insert_with(|| {
            self.work += 8 * self.nuts.len() as u64;
            let mut legs: Box<[_]> =
                self.nuts.iter().zip(0..).map(|(&at, nut)| Leg { nut, steps: from.distance(at) }).collect();
            legs.sort_by_key(|leg| leg.steps);
            legs
        })
    }
}

fn legs(from: Square, nuts: &[Square]) -> Vec<Leg> {
    neighbours(from, nuts, 0).map(|nut| Leg { nut: nut as Nut, steps: from.distance(nuts[nut]) }).collect()
}
