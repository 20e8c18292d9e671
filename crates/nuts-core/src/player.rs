//! A strategy at play.

use crate::dice::Dice;
use crate::muncher::Muncher;
use crate::{Plan, Position, Solver, Square, Strategy};

/// A [`Strategy`] with what it remembers during one game.
#[derive(Clone, Debug)]
pub struct Player(Mind);

#[derive(Clone, Debug)]
enum Mind {
    Muncher(Muncher),
    Nearest(Dice),
    /// The rest of the route, last square first.
    Route(Vec<Square>),
    Random(Dice),
}

impl Player {
    /// A player for a new game. The same strategy, seed and positions give the same moves.
    pub fn new(strategy: Strategy, seed: u64) -> Self {
        Self(match strategy {
            Strategy::Muncher => Mind::Muncher(Muncher::new(None)),
            Strategy::Nearest => Mind::Nearest(Dice::new(seed)),
            Strategy::Route => Mind::Route(Vec::new()),
            Strategy::Random => Mind::Random(Dice::new(seed)),
        })
    }

    /// A [`Strategy::Muncher`] that goes on from the [`plan`](Self::plan) of its last move, if that fits the position.
    pub fn resume(plan: Plan) -> Self {
        Self(Mind::Muncher(Muncher::new(Some(plan))))
    }

    /// What a [`Strategy::Muncher`] wants to remember for its next move. Other strategies have no plan.
    pub fn plan(&self) -> Option<&Plan> {
        match &self.0 {
            Mind::Muncher(muncher) => muncher.plan.as_ref(),
            _ => None,
        }
    }

    /// The square to move to, which is always legal.
    pub fn choose(&mut self, position: &Position) -> Square {
        let (board, you) = (position.board(), position.you());
        match &mut self.0 {
            Mind::Muncher(muncher) => muncher.choose(position),
            Mind::Nearest(dice) => you.step_towards(dice.pick(&board.nearest_nuts(you))),
            Mind::Route(route) => loop {
                match route.last() {
                    Some(&next) if board.has_nut(next) => break you.step_towards(next),
                    Some(_) => drop(route.pop()),
                    None => route.extend(Solver::new().solve(position).iter().rev()),
                }
            },
            Mind::Random(dice) => dice.pick(&position.legal_moves().collect::<Vec<_>>()),
        }
    }
}
