//! Programs that know the rules, but read, count or print wrongly, or fail past some size.

use program_runner::Ending;
use screamers_contest::{Case, Judgement};

use super::solution::solve;
use super::support::{json_of, judge_function, right, summary};

/// A program for which `None` is a crash, or whatever else `ending` says.
fn judged(ending: Ending, program: impl Fn(&str) -> Option<String>) -> Judgement {
    judge_function(|input, _| program(input).map_or((ending, String::new()), |output| (Ending::Success, output)))
}

fn numbers(header: &str) -> Option<[usize; 3]> {
    header.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn parts(input: &str) -> Option<([usize; 3], &str)> {
    Case::validate(input.as_bytes()).ok()?;
    let (header, grid) = input.split_once('\n')?;
    Some((numbers(header)?, grid))
}

fn transposed(grid: &str) -> String {
    let column = |index| grid.lines().map(move |row: &str| &row[index..=index]).chain(["\n"]);
    (0..grid.find('\n').unwrap_or(0)).flat_map(column).collect()
}

fn on_transposed(input: &str) -> Option<String> {
    parts(input).map(|([turns, rows, columns], grid)| right(&format!("{turns} {columns} {rows}\n{}", transposed(grid))))
}

fn newlines_as_tiles(input: &str) -> Option<String> {
    let (header, tiles) = input.split_once('\n')?;
    let [turns, rows, columns] = numbers(header)?;
    let tiles = tiles.replace('\n', ".");
    Some(solve(&format!("{turns} {rows} {columns} {}", tiles.get(..rows * columns)?), &|_| false))
}

fn with_turns(input: &str, change: fn(usize) -> usize) -> Option<String> {
    parts(input).map(|([turns, rows, columns], grid)| right(&format!("{} {rows} {columns}\n{grid}", change(turns))))
}

#[test]
fn a_fault_of_reading_counting_or_printing_is_named_and_explained() {
    type Program = fn(&str) -> Option<String>;
    let programs: [(&str, &str, Program); 13] = [
        ("test-count", "number of test cases first", |input| input.strip_prefix("1\n").map(right)),
        ("newlines", "takes a newline for a tile", newlines_as_tiles),
        ("newlines", "Reading each row as one word skips them", newlines_as_tiles),
        ("prompt", "`Enter the grid:`", |input| Some(format!("Enter the grid: {}", right(input)))),
        ("debug-text", "such as `t=0`", |input| Some(format!("t=0\n{}\n{}", parts(input)?.1, right(input)))),
        ("debug-text", "such as `a death`", |input| {
            Some(right(input) + if right(input).contains('*') { "a death\n" } else { "" })
        }),
        ("transposed", "prints the grid transposed", |input| Some(transposed(&right(input)))),
        ("transposed", "reads the grid transposed", on_transposed),
        ("transposed", "wolves go south", |input| on_transposed(input).map(|grid| transposed(&grid))),
        ("extra-turn", "one turn too many", |input| with_turns(input, |turns| turns + 1)),
        ("missing-turn", "one turn too few", |input| with_turns(input, |turns| turns - 1)),
        ("turns-last", "rows, columns, turns", |input| {
            let (header, grid) = input.split_once('\n')?;
            header.rsplit_once(' ').map(|(sides, turns)| right(&format!("{turns} {sides}\n{grid}")))
        }),
        ("no-wrap test-count debug-text", "vanish over the edge", |input| {
            Some(format!("Case #1\n{}", solve(input.strip_prefix("1\n")?, &|fault| fault == "no-wrap")))
        }),
    ];
    for (names, words, program) in programs {
        let judgement = judged(Ending::Success, program);
        let (json, report) = (json_of(&judgement), judgement.to_string());
        assert_eq!(summary(&json), format!("WA {names}"), "{report}");
        assert!(json["unexplained"].is_null() && report.contains(words), "{report}");
    }
}

#[test]
fn ground_that_is_printed_over_an_animal_is_named_and_no_step_is_blamed_for_it() {
    let judged =
        |faults: &[&str]| judged(Ending::Success, |input| Some(solve(input, &|fault| faults.contains(&fault))));
    for fault in ["carcass-over-sheep", "carcass-over-wolf", "grass-over-animals"] {
        let judgement = judged(&[fault]);
        assert_eq!(summary(&json_of(&judgement)), "WA ground-over-animal", "{judgement}");
        assert!(judgement.to_string().contains("An animal is printed over its ground"), "{judgement}");
    }
    let with_a_mistake = judged(&["carcass-over-sheep", "sheep-starve-late"]);
    assert_eq!(summary(&json_of(&with_a_mistake)), "WA sheep-starve-late ground-over-animal");
    // The second bug is not a listed one, so the judge has only the first wrong grid to go by.
    let unexplained = json_of(&judged(&["carcass-over-sheep", "room-for-255-animals"]))["unexplained"].take();
    assert!(unexplained["turn"] == 2 && unexplained["step"].is_null(), "{unexplained}");
}

#[test]
fn no_step_is_blamed_for_a_tile_on_which_nothing_happens() {
    for (right_tile, wrong_tile) in [(".", "*"), (".", "W"), ("#", "S"), ("#", "*"), ("*", "S"), ("#", ".")] {
        // The program is right up to a turn after which the tile no longer changes in a small world without sheep.
        let last_right = if right_tile == "." {
            0
        } else if wrong_tile == "." {
            3
        } else {
            12
        };
        let spoil = |input: &str| {
            let ([turns, ..], grid) = parts(input)?;
            let is_spoilt = !grid.contains('S') && turns > last_right;
            Some(if is_spoilt { right(input).replace(right_tile, wrong_tile) } else { right(input) })
        };
        let judgement = judged(Ending::Success, spoil);
        let unexplained = json_of(&judgement)["unexplained"].take();
        assert!(unexplained["turn"].is_u64() && unexplained["step"].is_null(), "{judgement}");
    }
}

#[test]
fn the_threshold_is_exact_and_of_the_right_measure() {
    type Breaks = fn([usize; 3], &str) -> bool;
    let programs: [(&str, &str, Breaks); 9] = [
        ("rows>10", "only above 10 rows", |[_, rows, _], _| rows > 10),
        ("longer-side>16", "only when a side is above 16", |[_, rows, columns], _| rows.max(columns) > 16),
        ("shorter-side>12", "only when both sides are above 12", |[_, rows, columns], _| rows.min(columns) > 12),
        ("tiles>256", "only above 256 tiles", |[_, rows, columns], _| rows * columns > 256),
        ("turns>63", "only above 63 turns", |[turns, ..], _| turns > 63),
        ("turns>8", "only above 8 turns", |[turns, ..], _| turns > 8),
        ("sheep>100", "only above 100 sheep", |_, grid| grid.matches('S').count() > 100),
        ("shape=wide", "only on grids with more columns than rows", |[_, rows, columns], _| columns > rows),
        ("shape=thin", "only on grids of one row or one column", |[_, rows, columns], _| rows.min(columns) == 1),
    ];
    for (threshold, words, breaks) in programs {
        for (ending, verdict) in [(Ending::Success, "WA"), (Ending::TimedOut, "TLE")] {
            let program =
                |input: &str| parts(input).filter(|(header, grid)| !breaks(*header, grid)).map(|_| right(input));
            let judgement = judged(ending, program);
            assert_eq!(summary(&json_of(&judgement)), format!("{verdict} {threshold}"), "{judgement}");
            assert!(judgement.to_string().contains(words), "{judgement}");
        }
    }
}

#[test]
fn a_fault_that_starts_with_the_first_grass_is_given_its_step_and_no_threshold() {
    let judgement = judged(Ending::Success, |input| Some(right(input).replace('#', ".")));
    assert_eq!(summary(&json_of(&judgement)), "WA step=6");
}

#[test]
fn a_program_that_never_ends_is_waited_for_only_a_few_times() {
    let mut runs = 0;
    let judgement = judge_function(|_, _| {
        runs += 1;
        (Ending::TimedOut, String::new())
    });
    assert_eq!(summary(&json_of(&judgement)), "TLE");
    assert!(runs <= 10, "{runs}");
}

#[test]
fn a_program_that_prints_one_answer_whatever_the_input_is_told_to_read_stdin() {
    let report = judged(Ending::Success, |_| Some(".##\n#*#\nS##\n".to_owned())).to_string();
    assert!(report.contains("It prints the same for every input. It must read the case from stdin"), "{report}");
}
