//! The strategy that plays to win.

mod plan;
mod race;
mod solo;
mod stored;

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
                let last = match progress {
                    Some(Progress::Race { patience, memory }) => Some((patience, memory)),
                    _ => None,
                };
                let memory = race::choose(position, last);
                let next = memory.next;
                self.plan = (!may_end_now(position)).then(|| Plan::race(position, memory));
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
