//! Iterated best responses: each squirrel has a whole route, and in turn improves it against the others' routes.

use nuts_core::{Position, Square};

use super::field::{Field, Rng};

const ROUNDS: usize = 6;
/// A squirrel responds to this many of each rival's latest routes, which damps the swings between rounds.
const MEMORY: usize = 3;
const DISCOUNT: f32 = 0.97;
/// Changes are made among this many nuts at the front of a route.
const FRONT: usize = 24;

/// Each squirrel's square and route at the last move, ours first.
pub(super) type Routes = Vec<(Square, Vec<Square>)>;

struct Search<'a> {
    field: Field<'a>,
    /// What a nut is worth at each time up to the horizon.
    worth: Vec<f32>,
    /// For each squirrel and nut, the time at which each of the squirrel's latest routes reaches the nut.
    arrivals: Vec<Vec<[u16; MEMORY]>>,
    rng: &'a mut Rng,
}

pub(super) fn choose(position: &Position, last: &mut Routes, trials: usize, rng: &mut Rng) -> Square {
    let mut field = Field::new(position);
    let squirrels = field.squirrels.clone();
    let nuts = field.nuts;
    let mut routes: Vec<_> = squirrels.iter().map(|&at| inherit(&field, at, last)).collect();
    let worth = (0..field.horizon() as i32 + 10).map(|time| DISCOUNT.powi(time)).collect();
    let arrivals = vec![vec![[u16::MAX; MEMORY]; nuts.len()]; squirrels.len()];
    let mut search = Search { field, worth, arrivals, rng };
    for round in 0..=ROUNDS {
        for (seat, route) in routes.iter_mut().enumerate().rev() {
            search.respond(seat, route, round, if round == 0 { 0 } else { trials / ROUNDS / squirrels.len() });
        }
    }
    *last =
        squirrels.iter().zip(&routes).map(|(&at, route)| (at, route.iter().map(|&nut| nuts[nut]).collect())).collect();
    position.you().step_towards(nuts[routes[0][0]])
}

/// The route of a squirrel that stood beside `at`, or at the first move one that always goes to a nearest nut.
fn inherit(field: &Field, mut at: Square, last: &mut Routes) -> Vec<usize> {
    if let Some(seat) = last.iter().position(|(before, _)| before.distance(at) <= 1) {
        return last.remove(seat).1.into_iter().filter_map(|square| field.nut_at(square)).collect();
    }
    let mut route: Vec<_> = (0..field.nuts.len()).collect();
    for place in 0..route.len() {
        let nearest = (place..route.len()).min_by_key(|&later| at.distance(field.nuts[route[later]]));
        route.swap(place, nearest.unwrap());
        at = field.nuts[route[place]];
    }
    route
}

impl Search<'_> {
    fn respond(&mut self, seat: usize, route: &mut Vec<usize>, round: usize, trials: usize) {
        let mut deadlines = vec![[u16::MAX; MEMORY]; route.len()];
        for (_, rival) in self.arrivals.iter().enumerate().filter(|&(other, _)| other != seat) {
            for (deadline, &arrival) in deadlines.as_flattened_mut().iter_mut().zip(rival.as_flattened()) {
                *deadline = arrival.min(*deadline);
            }
        }
        let mut current = self.walk(seat, route, &deadlines, |_, _| {});
        let (mut best, mut trial, mut kept) = (current, route.clone(), route.clone());
        for left in (0..trials).rev() {
            trial.clone_from(&kept);
            self.vary(seat, &mut trial);
            let score = self.walk(seat, &trial, &deadlines, |_, _| {});
            // This is threshold accepting: a slightly worse route is taken too, by a margin that shrinks as the search
            // goes on.
            if score >= current - 0.25 * left as f32 / trials as f32 {
                (current, kept, trial) = (score, trial, kept);
                if score > best {
                    best = score;
                    route.clone_from(&kept);
                }
            }
        }
        let mut times = vec![u16::MAX; route.len()];
        self.walk(seat, route, &deadlines, |nut, time| times[nut] = time);
        route.sort_by_key(|&nut| times[nut]);
        for (arrival, time) in self.arrivals[seat].iter_mut().zip(times) {
            if round == 0 { arrival.fill(time) } else { arrival[round % MEMORY] = time }
        }
    }

    /// The worth of a route that skips the nuts which are surely lost. A nut taken from a rival counts for more.
    fn walk(
        &self,
        seat: usize,
        route: &[usize],
        deadlines: &[[u16; MEMORY]],
        mut visit: impl FnMut(usize, u16),
    ) -> f32 {
        let mut at = self.field.squirrels[seat];
        let mut now = 0;
        let mut score = 0.0;
        let spite = 0.5 / (self.arrivals.len() - 1) as f32;
        for &nut in route {
            let time = now + at.distance(self.field.nuts[nut]);
            let Some(worth) = self.worth.get(usize::from(time)) else { break };
            let gain = |&deadline: &u16| {
                let share = 0.5 * f32::from(u8::from(time < deadline) + u8::from(time <= deadline));
                share * (worth + spite * self.worth.get(usize::from(deadline)).unwrap_or(&0.0))
            };
            let gain: f32 = deadlines[nut].iter().map(gain).sum();
            if gain > 0.0 {
                (at, now, score) = (self.field.nuts[nut], time, score + gain);
                visit(nut, time);
            }
        }
        score / MEMORY as f32
    }

    /// Makes a nearby nut follow some stop: by moving it alone, by moving it with the nuts after it, or by reversing
    /// all the nuts in between.
    fn vary(&mut self, seat: usize, route: &mut [usize]) {
        let place = self.rng.below(route.len().min(FRONT));
        let from = if place == 0 { self.field.squirrels[seat] } else { self.field.nuts[route[place - 1]] };
        let reach = [4, 8, 8, 40][self.rng.below(4)].min(route.len());
        let nut = self.field.ranking(from).nth(self.rng.below(reach));
        let found = route.iter().position(|&other| Some(other) == nut).unwrap();
        if found < place {
            return route[found..place].rotate_left(1);
        }
        match self.rng.below(4) {
            0 => route[place..=found].reverse(),
            1 => route[place..=found].rotate_right(1),
            2 => route[place..].rotate_left(found - place),
            _ => {
                let end = route.len().min(found + 2 + self.rng.below(6));
                route[place..end].rotate_left(found - place);
            }
        }
    }
}
