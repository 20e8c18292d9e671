//! The strongest strategy. In a solo game it walks a route from [`solo`], and among rivals it asks [`race`] for each
//! move. It carries a [`Plan`] from one move to the next, which `nut_muncher` keeps in a file.

mod plan;
mod race;
mod solo;
mod stored;

pub use plan::Plan;
use plan::{Bookmark, Continuation, Intent};

use crate::{Mode, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Muncher {
    /// What the next move needs to know, if anything.
    pub(crate) plan: Option<Plan>,
    bookmark: Option<Bookmark>,
}

impl Muncher {
    pub(crate) fn new(plan: Option<Plan>) -> Self {
        Self { plan, bookmark: None }
    }

    pub(crate) fn choose(&mut self, position: &Position) -> Square {
        let continuation = self.plan.as_ref().and_then(|plan| plan.continuation(position, self.bookmark.take()));
        let last_move = match continuation {
            Some(Continuation::Route { rest }) => {
                let next = rest[0];
                self.bookmark = Some(Bookmark::after(position, rest));
                if rest.len() == 1 {
                    *self = Self::new(None);
                }
                return next;
            }
            Some(Continuation::Race(last_move)) => Some(last_move),
            None => None,
        };
        if position.mode() == Mode::Solo {
            let route = solo::route(position);
            let next = route[0];
            self.plan = (route.len() > 1).then(|| Plan::new(position, Intent::Route(route)));
            return next;
        }
        let memory = race::choose(position, last_move);
        let next = memory.next;
        self.plan = (!may_end_now(position)).then(|| Plan::new(position, Intent::Race(memory)));
        next
    }
}

/// Returns whether this move could end the game. No plan is kept in that case, because there may be no later move to
/// remove its file.
fn may_end_now(position: &Position) -> bool {
    let nuts = position.board().nuts();
    let squirrels = position.squirrels();
    nuts.len() <= squirrels.len() && nuts.iter().all(|&nut| squirrels.iter().any(|at| at.distance(nut) == 1))
}
