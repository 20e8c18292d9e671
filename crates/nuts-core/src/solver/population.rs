//! A genetic search. On a large board each tour gets other parts right, and crossover brings those parts together.

use super::budget::Budget;
use super::crossover::cross;
use super::links::Links;
use super::map::Map;
use super::search::Search;
use super::tour::Stop;
use crate::rng::Rng;

/// With fewer nuts, kicking one tour finds the optimum sooner.
pub(super) const LEAST_NUTS: u64 = 400;
/// About the work, for each tour and nut, until a population stops improving.
const WORK_A_STOP: u64 = 2800;
/// A smaller population runs out of variety, and does worse than kicks.
const LEAST_TOURS: u64 = 56;
const MOST_TOURS: u64 = 400;
/// Breeding ends after this many generations with no gain.
const MOST_STALE_GENERATIONS: u32 = 3;

/// How many tours `work` can breed, unless it is better spent on kicks.
pub(super) fn size(map: &Map, work: u64) -> Option<u64> {
    let nuts = u64::from(map.finish() - 1);
    let tours = (work / WORK_A_STOP / nuts).min(MOST_TOURS);
    // Loops in different heaps can only be joined if the map has candidates in every direction.
    (nuts >= LEAST_NUTS && map.has_few_nuts() && tours >= LEAST_TOURS).then_some(tours)
}

/// The order of the shortest tour bred.
pub(super) fn breed(map: &Map, tours: u64, rng: &mut Rng, budget: &mut Budget) -> Vec<Stop> {
    let mut population = Vec::new();
    while population.is_empty() || (population.len() < tours as usize && budget.left() > 0) {
        let mut search = Search::new(map, map.greedy_order(rng));
        search.descend(budget.left(), budget);
        population.push(Links::new(map, search.order()));
    }
    let mut stale_generations = 0;
    while stale_generations < MOST_STALE_GENERATIONS {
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
    population[0].order()
}
