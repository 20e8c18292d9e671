//! A genetic search. On a large board each tour gets different parts right, and crossover brings those parts together.

use super::budget::Budget;
use super::crossover::cross;
use super::links::Links;
use super::map::{Map, START};
use super::search::Search;
use super::tour::City;
use crate::rng::Rng;

/// With fewer nuts than this, kicking one tour finds the optimum sooner than breeding does.
pub(super) const MIN_NUTS: u64 = 400;
/// A population stops improving after about this much work for each of its tours and each nut.
const WORK_PER_CITY: u64 = 2800;
/// A population smaller than this runs out of variety, and does worse than kicking one tour.
const MIN_TOURS: u64 = 56;
const MAX_TOURS: u64 = 400;
/// Breeding ends after this many generations with no gain.
const MAX_STALE_GENERATIONS: u32 = 3;

/// Returns how many tours `work` is enough to breed, or `None` if it is better spent on kicks.
pub(super) fn size(map: &Map, work: u64) -> Option<u64> {
    let nuts = u64::from(map.finish() - 1);
    let tours = (work / WORK_PER_CITY / nuts).min(MAX_TOURS);
    // Crossover must be able to join subtours in different heaps of nuts. That needs candidates in every octant, which
    // only a map with few nuts has.
    (nuts >= MIN_NUTS && map.has_few_nuts() && tours >= MIN_TOURS).then_some(tours)
}

/// Breeds a population of this many `tours`, and returns the cities of the shortest in order.
pub(super) fn breed(map: &Map, tours: u64, rng: &mut Rng, budget: &mut Budget) -> Vec<City> {
    let mut population = Vec::new();
    while population.is_empty() || (population.len() < tours as usize && budget.left() > 0) {
        let mut search = Search::new(map, map.greedy_order(rng));
        search.descend(budget.left(), budget);
        population.push(Links::new(map, search.order()));
    }
    let mut stale_generations = 0;
    while stale_generations < MAX_STALE_GENERATIONS {
        stale_generations += 1;
        rng.shuffle(&mut population);
        for tour in 0..population.len() {
            let mut work = 0;
            if budget.left() > 0
                && let Some(child) =
                    cross(&population[tour], &population[(tour + 1) % population.len()], map, rng, &mut work)
            {
                population[tour] = child;
                stale_generations = 0;
            }
            budget.spend(work);
        }
    }
    population.sort_by_key(|tour| tour.length);
    population[0].subtour_from(START).collect()
}
