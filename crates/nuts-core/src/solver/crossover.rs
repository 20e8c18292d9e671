//! Edge assembly crossover, after Nagata and Kobayashi: a tour borrows a few edges from another.
//!
//! The edges that only one of the two tours has form cycles, whose edges belong to each tour in turn. Swapping the
//! edges of one cycle leaves every city with two edges, but may split the tour into subtours. Those are then joined
//! again as cheaply as possible.

use std::{iter, mem};

use super::links::{Links, NONE};
use super::map::Map;
use super::tour::City;
use crate::rng::Rng;

/// The most cycles that are tried in one crossover.
const TRIES: usize = 30;
/// Marks a city whose subtour is not known yet. The table is read too often to hold an `Option`.
const NO_SUBTOUR: usize = usize::MAX;

/// Returns the best child of `tour` and `donor`, if one is shorter than `tour`.
pub(super) fn cross(tour: &Links, donor: &Links, map: &Map, rng: &mut Rng, work: &mut u64) -> Option<Links> {
    let mut cycles = cycles(tour, donor, rng);
    *work += 12 * tour.neighbours.len() as u64;
    rng.shuffle(&mut cycles);
    let mut best: Option<Links> = None;
    let mut tries = 0;
    for cycle in cycles {
        let edges = |first| (first..cycle.len()).step_by(2).map(|at| (cycle[at], cycle[(at + 1) % cycle.len()]));
        let length = |first| edges(first).map(|(a, b)| map.distance(a, b)).sum::<i32>();
        let to_beat = best.as_ref().map_or(tour.length, |best| best.length);
        // Joining subtours seldom shortens the tour, so a cycle that does not gain by itself is skipped.
        if tour.length - length(0) + length(1) >= to_beat || tries == TRIES {
            continue;
        }
        tries += 1;
        let mut child = tour.clone();
        edges(0).for_each(|(a, b)| child.cut(map, a, b));
        edges(1).for_each(|(a, b)| child.join(map, a, b));
        if join_subtours(&mut child, map, &cycle, to_beat, work).is_some() {
            best = Some(child);
        }
    }
    best
}

/// Returns the cities of each alternating cycle. The edge after an even index is the tour's, and the edge after an odd
/// index is the donor's.
fn cycles(tour: &Links, donor: &Links, rng: &mut Rng) -> Vec<Vec<City>> {
    let unshared_edges = |ours: &Links, theirs: &Links| -> Vec<_> {
        let unshared =
            |(ours, theirs): (&[City; 2], &[City; 2])| ours.map(|to| if theirs.contains(&to) { NONE } else { to });
        iter::zip(&ours.neighbours, &theirs.neighbours).map(unshared).collect()
    };
    let mut unused = [unshared_edges(tour, donor), unshared_edges(donor, tour)];
    let mut cycles = Vec::new();
    let mut walk = Vec::new();
    // This holds each city's even and odd index in the walk. Reaching a city again at the same parity closes a cycle.
    let mut places = vec![[None; 2]; tour.neighbours.len()];
    for first in 0..tour.neighbours.len() as City {
        let mut at = first;
        loop {
            let side = walk.len() % 2;
            if let Some(place) = places[at as usize][side] {
                let mut cycle = walk.split_off(place);
                cycle.iter().zip(place..).for_each(|(&city, place)| places[city as usize][place % 2] = None);
                cycle.rotate_left(side);
                cycles.push(cycle);
            }
            let edges = &mut unused[side];
            let next = match edges[at as usize] {
                [NONE, NONE] => break,
                [NONE, only] | [only, NONE] => only,
                both => rng.pick(&both),
            };
            for (from, to) in [(at, next), (next, at)] {
                let ends = &mut edges[from as usize];
                ends[usize::from(ends[0] != to)] = NONE;
            }
            places[at as usize][side] = Some(walk.len());
            walk.push(at);
            at = next;
        }
    }
    cycles
}

/// Joins the smallest subtour to another until only one is left. Returns `None` if the tour cannot stay shorter than
/// `to_beat`.
fn join_subtours(tour: &mut Links, map: &Map, cycle: &[City], to_beat: i32, work: &mut u64) -> Option<()> {
    let mut subtour_of = vec![NO_SUBTOUR; tour.neighbours.len()];
    let mut subtours: Vec<Vec<City>> = Vec::new();
    for &city in cycle {
        if subtour_of[city as usize] == NO_SUBTOUR {
            subtours
                .push(tour.subtour_from(city).inspect(|&city| subtour_of[city as usize] = subtours.len()).collect());
        }
    }
    *work += 2 * tour.neighbours.len() as u64;
    for _ in 1..subtours.len() {
        let smallest =
            (0..subtours.len()).filter(|&at| !subtours[at].is_empty()).min_by_key(|&at| subtours[at].len())?;
        let cities = mem::take(&mut subtours[smallest]);
        *work += 12 * cities.len() as u64;
        let (mut best, mut least_cost) = (None, to_beat - tour.length);
        for &a in &cities {
            for (c, ac) in map.candidates(a, i32::MAX).filter(|&(c, _)| subtour_of[c as usize] != smallest) {
                *work += 15;
                for (b, d) in
                    tour.neighbours[a as usize].into_iter().flat_map(|b| tour.neighbours[c as usize].map(|d| (b, d)))
                {
                    let cost = ac + map.distance(b, d) - map.distance(a, b) - map.distance(c, d);
                    if cost < least_cost && !map.is_fixed(a, b) && !map.is_fixed(c, d) {
                        (best, least_cost) = (Some([a, b, c, d]), cost);
                    }
                }
            }
        }
        let [a, b, c, d] = best?;
        tour.cut(map, a, b);
        tour.cut(map, c, d);
        tour.join(map, a, c);
        tour.join(map, b, d);
        let other = subtour_of[c as usize];
        cities.iter().for_each(|&city| subtour_of[city as usize] = other);
        subtours[other].extend(cities);
    }
    Some(())
}
