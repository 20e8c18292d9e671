//! A built-in strategy during a game.

use crate::muncher::Muncher;
use crate::rng::Rng;
use crate::{Plan, Position, Solver, Square, Strategy};

/// A [`Strategy`] with what it remembers during one game.
#[derive(Clone, Debug)]
pub struct Player(State);

#[derive(Clone, Debug)]
enum State {
    Muncher(Muncher),
    Nearest(Rng),
    /// The rest of the route in reverse, so that the next square can be popped.
    Route(Vec<Square>),
    Random(Rng),
}

impl Player {
    /// Creates a player for a new game. The same strategy, seed and positions give the same moves.
    pub fn new(strategy: Strategy, seed: u64) -> Self {
        Self(match strategy {
            Strategy::Muncher => State::Muncher(Muncher::new(None)),
            Strategy::Nearest => State::Nearest(Rng::new(seed)),
            Strategy::Route => State::Route(Vec::new()),
            Strategy::Random => State::Random(Rng::new(seed)),
        })
    }

    /// Creates a [`Strategy::Muncher`] that continues from the [`plan`](Self::plan) of its last move. It ignores a plan
    /// that does not fit the next position.
    pub fn resume(plan: Plan) -> Self {
        Self(State::Muncher(Muncher::new(Some(plan))))
    }

    /// Returns what a [`Strategy::Muncher`] needs to remember for its next move. Other strategies have no plan.
    pub fn plan(&self) -> Option<&Plan> {
        match &self.0 {
            State::Muncher(muncher) => muncher.plan.as_ref(),
            _ => None,
        }
    }

    /// Returns the square to move to, which is always legal.
    pub fn choose(&mut self, position: &Position) -> Square {
        let you = position.you();
        match &mut self.0 {
            State::Muncher(muncher) => muncher.choose(position),
            State::Nearest(rng) => you.step_towards(rng.pick(&position.board().nearest_nuts(you))),
            State::Route(route) => loop {
                match route.last() {
                    Some(&next) if position.board().has_nut(next) => break you.step_towards(next),
                    Some(_) => drop(route.pop()),
                    None => route.extend(Solver::new().solve(position).iter().rev()),
                }
            },
            State::Random(rng) => rng.pick(&position.legal_moves().collect::<Vec<_>>()),
        }
    }
}
