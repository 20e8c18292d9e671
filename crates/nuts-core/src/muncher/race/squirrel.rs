//! A squirrel as the searches see it.

use super::rivals::Belief;
use super::view::{Nut, Stop, View};
use crate::Square;

/// Our own seat.
pub(super) const US: usize = 0;

pub(super) struct Squirrel {
    pub(super) at: Square,
    pub(super) belief: Belief,
    /// The nuts that this squirrel may go for first, in the order of the [`View`].
    pub(super) starts: Vec<Stop>,
}

impl Squirrel {
    /// Returns our own squirrel, which may only start with a nut that one of the allowed `steps` approaches.
    pub(super) fn us(view: &View, at: Square, steps: &[Square]) -> Self {
        let mut us = Self::rival(view, at, Belief::OURSELVES);
        us.starts.retain(|start| steps.iter().any(|step| step.distance(view.square(start.nut)) < start.time));
        us
    }

    pub(super) fn rival(view: &View, at: Square, belief: Belief) -> Self {
        let starts = view.nuts.iter().zip(0..).map(|(&square, nut)| Stop { nut, time: at.distance(square) });
        Self { at, belief, starts: starts.collect() }
    }

    pub(super) fn may_start_with(&self, nut: Nut) -> bool {
        self.starts.iter().any(|start| start.nut == nut)
    }
}
