//! A fast, rough game in which everybody goes for a nearest nut.

use crate::dice::Dice;
use crate::{Position, Square};

const MAX_NUTS: usize = 320;
const MAX_RIVALS: usize = 15;
const WHOLE_NUT: u64 = 720_720;

pub(super) struct Playout {
    nuts: Vec<Square>,
    squirrels: Vec<Square>,
}

impl Playout {
    pub(super) fn new(position: &Position) -> Self {
        let you = position.you();
        let nearest = |squares: &[Square], count| {
            let mut squares = squares.to_vec();
            squares.sort_by_key(|&square| you.distance(square));
            squares.truncate(count);
            squares
        };
        let squirrels = [vec![you], nearest(position.rivals(), MAX_RIVALS)].concat();
        Self { nuts: nearest(position.board().nuts(), MAX_NUTS), squirrels }
    }

    pub(super) fn nuts(&self) -> &[Square] {
        &self.nuts
    }

    pub(super) fn play(&mut self, first: Square, seed: u64) -> u64 {
        let (mut nuts, mut squirrels) = (self.nuts.clone(), self.squirrels.clone());
        Dice::new(seed).shuffle(&mut nuts);
        let mut targets = vec![None; squirrels.len()];
        targets[0] = Some(first);
        let mut score = 0;
        for _ in 0..40 {
            for (at, target) in squirrels.iter_mut().zip(&mut targets) {
                *target = target.or_else(|| nuts.iter().copied().min_by_key(|&nut| at.distance(nut)));
                *at = at.step_towards(target.unwrap_or(*at));
            }
            for (index, &at) in squirrels.iter().enumerate() {
                if let Some(nut) = nuts.iter().position(|&nut| nut == at) {
                    nuts.swap_remove(nut);
                    targets.iter_mut().filter(|target| **target == Some(at)).for_each(|target| *target = None);
                    if index == 0 {
                        score += WHOLE_NUT / squirrels.iter().filter(|&&other| other == at).count() as u64;
                    }
                }
            }
        }
        score
    }
}
