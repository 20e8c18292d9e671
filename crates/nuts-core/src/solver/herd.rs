//! Breeds a herd of tours. On a large board each gets other parts right, and crossing brings those parts together.

use super::Stop;
use super::crossing::cross;
use super::links::Links;
use super::map::Map;
use super::search::Search;
use super::watch::Watch;
use crate::dice::Dice;

/// With fewer nuts, kicking one tour finds the optimum sooner.
pub(super) const LEAST_NUTS: u64 = 400;
/// About the work, for each tour and nut, until a herd stops improving.
const WORK_A_STOP: u64 = 2800;
/// A smaller herd runs out of variety, and does worse than kicks.
const LEAST_TOURS: u64 = 56;
const MOST_TOURS: u64 = 400;
/// Breeding ends after this many generations with no gain.
const CALM: u32 = 3;

/// How many tours `work` can breed, unless it is better spent on kicks.
pub(super) fn size(map: &Map, work: u64) -> Option<u64> {
    let nuts = u64::from(map.finish() - 1);
    let tours = (work / WORK_A_STOP / nuts).min(MOST_TOURS);
    // Loops in different heaps can only be joined if the map has candidates in every direction.
    (nuts >= LEAST_NUTS && map.has_few_nuts() && tours >= LEAST_TOURS).then_some(tours)
}

/// The order of the shortest tour bred.
pub(super) fn breed(map: &Map, tours: u64, dice: &mut Dice, watch: &mut Watch) -> Vec<Stop> {
    let mut herd = Vec::new();
    while herd.is_empty() || (herd.len() < tours as usize && watch.left() > 0) {
        let mut search = Search::new(map, map.greedy_order(dice));
        search.descend(watch.left(), watch);
        herd.push(Links::new(map, search.order()));
    }
    let mut calm = 0;
    while calm < CALM {
        calm += 1;
        dice.shuffle(&mut herd);
        for tour in 0..herd.len() {
            let mut work = 0;
            if watch.left() > 0
                && let Some(child) = cross(&herd[tour], &herd[(tour + 1) % herd.len()], map, dice, &mut work)
            {
                (herd[tour], calm) = (child, 0);
            }
            watch.spend(work);
        }
    }
    herd.sort_by_key(|tour| tour.length);
    herd[0].order()
}
