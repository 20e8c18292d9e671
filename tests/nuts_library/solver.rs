//! The route solver, against an exact search and proven optima.

use std::ops::ControlFlow;

use nuts_core::{Ending, Generator, Position, Solver, Square};
use proptest::prelude::*;

use crate::support::{cases, game_from, positions};

/// Returns the optimum by the Held-Karp algorithm, whose table has the shortest way through each set of nuts that ends
/// on each of them.
fn exact_length(position: &Position) -> usize {
    let nuts = position.board().nuts();
    let mut best = vec![vec![u16::MAX; nuts.len()]; 1 << nuts.len()];
    for set in 1..best.len() {
        let members = |set: usize| (0..nuts.len()).filter(move |nut| set >> nut & 1 == 1);
        for last in members(set) {
            let rest = set ^ 1 << last;
            let ways = members(rest).map(|before| best[rest][before] + nuts[before].distance(nuts[last]));
            best[set][last] = ways.min().unwrap_or(position.you().distance(nuts[last]));
        }
    }
    best.pop().unwrap().into_iter().min().unwrap().into()
}

/// The length of the solver's route, which must be legal and end on the last nut.
fn length(solver: Solver, position: &Position) -> usize {
    checked_length(&solver.solve(position), position)
}

fn checked_length(route: &[Square], position: &Position) -> usize {
    let mut game = game_from(position);
    route.iter().for_each(|&square| game.step(&[Some(square)]).unwrap());
    assert_eq!(game.ending(), Some(Ending::Cleared));
    route.len()
}

fn on_centre(generator: Generator) -> Position {
    let board = generator.generate(1).unwrap();
    let centre = board.centre();
    Position::new(board, centre, []).unwrap()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_solver_equals_an_exact_search_on_small_boards(position in positions(15, 10, 1)) {
        prop_assert_eq!(length(Solver::new(), &position), exact_length(&position));
    }
}

#[test]
fn the_solver_reaches_proven_optima_on_contest_sized_boards() {
    let corners = include_str!("../../benches/nuts/boards/corners.txt");
    let maze = include_str!("../../benches/nuts/boards/maze.txt");
    assert_eq!([corners, maze].map(|text| length(Solver::new(), &text.parse().unwrap())), [137, 262]);
}

#[test]
fn the_solver_reaches_the_best_known_route_through_a_thousand_nuts() {
    let large = include_str!("../../benches/nuts/boards/large101.txt");
    assert_eq!(length(Solver::new(), &large.parse().unwrap()), 2141);
}

#[test]
fn a_seed_repeats_its_route_and_another_varies_it() {
    let position = on_centre(Generator::new());
    let route = |seed| Solver::new().effort(1).seed(seed).solve(&position);
    assert_eq!(route(1), route(1));
    assert_ne!(route(1), route(2));
}

#[test]
fn watching_a_search_changes_nothing_and_shows_its_work_grow() {
    let position = on_centre(Generator::new());
    let solver = Solver::new().effort(20);
    let mut reports = Vec::new();
    let route = solver.solve_with(&position, |progress| {
        reports.push(progress);
        ControlFlow::Continue(())
    });
    assert_eq!(route, solver.solve(&position));
    assert!(reports.is_sorted_by(|a, b| a.done < b.done && b.done <= b.total && a.total == b.total));
    assert!(reports[0].done == 0 && reports.last().is_some_and(|last| last.done > last.total / 4 * 3));
}

#[test]
fn a_cancelled_search_asks_no_more_and_gives_the_best_whole_route_so_far() {
    for generator in [125, 600, 2000].map(|nuts| Generator::new().side(101).nuts(nuts)) {
        let position = on_centre(generator);
        let [first, later] = [1, 8].map(|last_call| {
            let mut calls = 0;
            let route = Solver::new().effort(u32::MAX).solve_with(&position, |_| {
                calls += 1;
                if calls < last_call { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            assert_eq!(calls, last_call);
            checked_length(&route, &position)
        });
        assert!(later < first, "{later} against {first}");
    }
}

#[test]
fn a_little_effort_beats_none_with_few_nuts_and_with_thousands() {
    for generator in [Generator::new(), Generator::new().side(201).nuts(3000)] {
        let [greedy, searched] = [0, 3].map(|effort| length(Solver::new().effort(effort), &on_centre(generator)));
        assert!(searched * 100 < greedy * 95, "{searched} against {greedy}");
    }
}
