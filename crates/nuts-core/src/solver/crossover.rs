//! Edge assembly crossover, after Nagata and Kobayashi: a tour borrows a few legs from another.
//!
//! The legs that only one of the two has form rings that alternate between them. Trading the legs of one ring leaves
//! every stop with two, but may split the tour into loops, which are then joined again as cheaply as can be.

use std::{iter, mem};

use super::links::{Links, NONE};
use super::map::Map;
use super::tour::Stop;
use crate::rng::Rng;

/// The most rings that are tried in one crossover.
const TRIES: usize = 30;
/// Stands in a table that is read too often to hold an `Option`.
const NO_LOOP: usize = usize::MAX;

/// The best child of `tour` and `donor`, if one is shorter than `tour`.
pub(super) fn cross(tour: &Links, donor: &Links, map: &Map, rng: &mut Rng, work: &mut u64) -> Option<Links> {
    let mut rings = rings(tour, donor, rng);
    *work += 12 * tour.beside.len() as u64;
    rng.shuffle(&mut rings);
    let mut best: Option<Links> = None;
    let mut tries = 0;
    for ring in rings {
        let legs = |first| (first..ring.len()).step_by(2).map(|at| (ring[at], ring[(at + 1) % ring.len()]));
        let length = |first| legs(first).map(|(a, b)| map.distance(a, b)).sum::<i32>();
        let to_beat = best.as_ref().map_or(tour.length, |best| best.length);
        // Joining loops seldom saves anything.
        if tour.length - length(0) + length(1) >= to_beat || tries == TRIES {
            continue;
        }
        tries += 1;
        let mut child = tour.clone();
        legs(0).for_each(|(a, b)| child.cut(map, a, b));
        legs(1).for_each(|(a, b)| child.join(map, a, b));
        if join_loops(&mut child, map, &ring, to_beat, work).is_some() {
            best = Some(child);
        }
    }
    best
}

/// Each ring's stops. The leg after an even place is the tour's, and the one after an odd place is the donor's.
fn rings(tour: &Links, donor: &Links, rng: &mut Rng) -> Vec<Vec<Stop>> {
    let only = |ours: &Links, theirs: &Links| -> Vec<_> {
        let unshared =
            |(ours, theirs): (&[Stop; 2], &[Stop; 2])| ours.map(|to| if theirs.contains(&to) { NONE } else { to });
        iter::zip(&ours.beside, &theirs.beside).map(unshared).collect()
    };
    let mut unused = [only(tour, donor), only(donor, tour)];
    let mut rings = Vec::new();
    let mut walk = Vec::new();
    // By stop: its even and its odd place in the walk.
    let mut places = vec![[None; 2]; tour.beside.len()];
    for first in 0..tour.beside.len() as Stop {
        let mut at = first;
        loop {
            let side = walk.len() % 2;
            if let Some(place) = places[at as usize][side] {
                let mut ring = walk.split_off(place);
                ring.iter().zip(place..).for_each(|(&stop, place)| places[stop as usize][place % 2] = None);
                ring.rotate_left(side);
                rings.push(ring);
            }
            let legs = &mut unused[side];
            let next = match legs[at as usize] {
                [NONE, NONE] => break,
                [NONE, only] | [only, NONE] => only,
                both => rng.pick(&both),
            };
            for (from, to) in [(at, next), (next, at)] {
                let ends = &mut legs[from as usize];
                ends[usize::from(ends[0] != to)] = NONE;
            }
            places[at as usize][side] = Some(walk.len());
            walk.push(at);
            at = next;
        }
    }
    rings
}

/// Joins the smallest loop to another until one is left. It gives up once the length is `to_beat`.
fn join_loops(tour: &mut Links, map: &Map, ring: &[Stop], to_beat: i32, work: &mut u64) -> Option<()> {
    let mut loop_of = vec![NO_LOOP; tour.beside.len()];
    let mut loops: Vec<Vec<Stop>> = Vec::new();
    for &stop in ring {
        if loop_of[stop as usize] == NO_LOOP {
            loops.push(tour.loop_from(stop).inspect(|&stop| loop_of[stop as usize] = loops.len()).collect());
        }
    }
    *work += 2 * tour.beside.len() as u64;
    for _ in 1..loops.len() {
        let smallest = (0..loops.len()).filter(|&at| !loops[at].is_empty()).min_by_key(|&at| loops[at].len())?;
        let stops = mem::take(&mut loops[smallest]);
        *work += 12 * stops.len() as u64;
        let (mut best, mut least_cost) = (None, to_beat - tour.length);
        for &a in &stops {
            for (c, ac) in map.candidates(a, i32::MAX).filter(|&(c, _)| loop_of[c as usize] != smallest) {
                *work += 15;
                for (b, d) in tour.beside[a as usize].into_iter().flat_map(|b| tour.beside[c as usize].map(|d| (b, d)))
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
        let other = loop_of[c as usize];
        stops.iter().for_each(|&stop| loop_of[stop as usize] = other);
        loops[other].extend(stops);
    }
    Some(())
}
