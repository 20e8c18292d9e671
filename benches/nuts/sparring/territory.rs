//! A beam search over our own routes. It predicts no rival's route, and prices a nut by how near the rivals are to it.

use nuts_core::{Position, Square};

use super::field::Field;

const CHOICES: usize = 6;
const FIRST_CHOICES: usize = 40;
const DISCOUNT: f32 = 0.95;

#[derive(Clone)]
struct Route {
    first: usize,
    last: usize,
    /// A bit for each nut, which is enough for 25 by 25.
    taken: [u64; 5],
    score: f32,
}

pub(super) fn choose(position: &Position, width: usize) -> Square {
    let mut field = Field::new(position);
    let you = position.you();
    let nuts = field.nuts;
    let horizon = field.horizon();
    let worth = |nut: usize, time: usize| {
        let chance = |rival: &Square| {
            let distance = f32::from(rival.distance(nuts[nut]));
            let lateness = time as f32 - distance;
            // The nearer a rival is to a nut, the likelier it is to take it as soon as it can.
            if lateness < 0.0 { 1.0 } else { 1.0 / (1.0 + (lateness + 0.5) * 2.0 / (2.0 + distance * distance)) }
        };
        DISCOUNT.powi(time as i32) * position.rivals().iter().map(chance).product::<f32>()
    };
    let worths: Vec<Vec<_>> = (0..horizon).map(|time| (0..nuts.len()).map(|nut| worth(nut, time)).collect()).collect();
    // The routes are grouped by the time at which they end.
    let mut beams = vec![Vec::new(); horizon];
    let extend = |beams: &mut [Vec<Route>], mut route: Route, nut: usize, time: usize| {
        if time < horizon {
            (route.last, route.score) = (nut, route.score + worths[time][nut]);
            route.taken[nut / 64] |= 1 << (nut % 64);
            beams[time].push(route);
        }
    };
    for nut in field.ranking(you).take(FIRST_CHOICES) {
        let route = Route { first: nut, last: nut, taken: [0; 5], score: 0.0 };
        extend(&mut beams, route, nut, you.distance(nuts[nut]).into());
    }
    let mut best = (0.0, 0);
    for time in 0..horizon {
        let mut beam = std::mem::take(&mut beams[time]);
        beam.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut endings = vec![0; nuts.len()];
        beam.retain(|route| {
            endings[route.last] += 1;
            endings[route.last] <= 2
        });
        for route in beam.iter().take(width) {
            if route.score > best.0 {
                best = (route.score, route.first);
            }
            let from = nuts[route.last];
            for nut in field.ranking(from).filter(|nut| route.taken[nut / 64] >> (nut % 64) & 1 == 0).take(CHOICES) {
                extend(&mut beams, route.clone(), nut, time + usize::from(from.distance(nuts[nut])));
            }
        }
    }
    you.step_towards(nuts[best.1])
}
