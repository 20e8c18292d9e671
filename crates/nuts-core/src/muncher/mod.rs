//! The strategy that plays to win, and why it always finishes.

mod plan;
mod playout;
mod race;
mod solo;
mod view;

pub use plan::Plan;
use plan::{Bookmark, Progress};

use crate::{Mode, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Muncher {
    /// What is worth remembering for the next move.
    pub(crate) plan: Option<Plan>,
    bookmark: Option<Bookmark>,
}

impl Muncher {
    pub(crate) fn new(plan: Option<Plan>) -> Self {
        Self { plan, bookmark: None }
    }

    pub(crate) fn choose(&mut self, position: &Position) -> Square {
        let progress = self.plan.as_ref().and_then(|plan| plan.progress(position, self.bookmark.take()));
        match (position.mode(), progress) {
            (Mode::Solo, Some(Progress::Route { rest })) => {
                let next = rest[0];
                self.bookmark = Some(Bookmark::after(position, rest));
                if rest.len() == 1 {
                    *self = Self::new(None);
                }
                next
            }
            (Mode::Solo, _) => {
                let route = solo::route(position);
                let next = route[0];
                self.plan = (route.len() > 1).then(|| Plan::route(position, route));
                next
            }
            (Mode::Multi, progress) => {
                // Looking ahead can dither, so it has a limited number of moves after each meal, and none after a lost
                // plan. From then on every step is towards a nearest nut, until someone eats.
                let (last, patience) = match progress {
                    Some(Progress::Race { targets, patience }) => (targets, patience),
                    _ => (&[][..], 0),
                };
                let targets = race::targets(position, last, patience > 0);
                let next = position.you().step_towards(targets[0]);
                let patience = patience.saturating_sub(1);
                self.plan = (!may_end_now(position)).then(|| Plan::race(position, next, targets, patience));
                next
            }
        }
    }
}

/// Whether this could be the last move, after which nobody would throw a plan away.
fn may_end_now(position: &Position) -> bool {
    let (nuts, squirrels) = (position.board().nuts(), position.squirrels());
    nuts.len() <= squirrels.len() && nuts.iter().all(|&nut| squirrels.iter().any(|at| at.distance(nut) == 1))
}
