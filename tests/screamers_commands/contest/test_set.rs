//! `screamers tests`

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use screamers_contest::Case;

use super::solution::solve;
use super::support::{MISTAKES, repository};
use crate::support::{Folder, names_in, text};

/// The name, input and answer of each case in a folder that holds nothing else.
fn cases_in(folder: &Path, extension: &str) -> Vec<[String; 3]> {
    let names = names_in(folder);
    let read = |name: &str, extension| fs::read_to_string(folder.join(format!("{name}.{extension}"))).unwrap();
    let stems = names.iter().filter_map(|name| name.strip_suffix(".in"));
    let cases: Vec<_> = stems.map(|name| [name.to_owned(), read(name, "in"), read(name, extension)]).collect();
    assert_eq!(names.len(), 2 * cases.len());
    cases
}

fn oj_set(options: &str) -> Vec<[String; 3]> {
    let folder = Folder::empty();
    folder.run_with_notes(&format!("tests set {options}"));
    cases_in(&folder.path("set"), "out")
}

#[test]
fn every_input_is_valid_and_every_answer_right() {
    for [name, input, answer] in oj_set("--layout oj") {
        assert_eq!(Case::validate(input.as_bytes()).map(|case| case.to_string()).as_ref(), Ok(&input), "{name}");
        assert_eq!(solve(&input, &|_| false), answer, "{name}");
    }
}

#[test]
fn every_mistake_is_caught_by_a_small_case_and_by_a_large_one() {
    let cases = oj_set("--cases 0");
    for mistake in MISTAKES {
        let catches = |[_, input, answer]: &[String; 3]| solve(input, &|fault| fault == mistake) != *answer;
        assert!(cases.iter().filter(|[_, input, _]| input.len() < 30).any(catches), "{mistake}");
        assert!(cases.iter().filter(|[_, input, _]| input.len() > 300).any(catches), "{mistake}");
    }
}

#[test]
fn every_mistake_about_a_turn_is_caught_even_if_it_is_made_only_late() {
    let mut cases = oj_set("--cases 0");
    cases.retain(|[name, ..]| name.contains("-late-"));
    let about_the_start = ["columns-first", "first-grass-early", "first-grass-late"];
    let missed = MISTAKES.into_iter().filter(|mistake| {
        let has = |fault: &str| fault == *mistake || fault == "only-after-turn-75";
        !about_the_start.contains(mistake) && cases.iter().all(|[_, input, answer]| solve(input, &has) == *answer)
    });
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_extremes_and_late_life_need_no_luck() {
    let cases = oj_set("--cases 0");
    let has = |header: &str, wanted: &dyn Fn(&str, &str) -> bool| {
        cases.iter().any(|[_, input, answer]| input.strip_prefix(header).is_some_and(|grid| wanted(grid, answer)))
    };
    for turns in [1, 100] {
        for shape in ["1 1", "1 20", "20 1", "20 20"] {
            assert!(has(&format!("{turns} {shape}\n"), &|_, _| true), "{turns} {shape}");
        }
        assert!(has(&format!("{turns} 20 20\n"), &|grid, _| !grid.contains('.')));
        assert!(has(&format!("{turns} 20 20\n"), &|grid, _| !grid.contains(['S', 'W'])));
    }
    assert!(has("100 20 20\n", &|_, answer| answer.matches('S').count() >= 10));
    assert!(has("100 ", &|_, answer| answer.contains('W') && answer.contains('S')));
}

#[test]
fn the_built_in_cases_equal_the_files_of_the_repository() {
    let cases = oj_set("--cases 0");
    let file = |path: &str| {
        ["in", "ans"].map(|extension| fs::read_to_string(repository(&format!("{path}.{extension}"))).unwrap())
    };
    let samples = (1..=6).map(|number| format!("examples/grids/sample-{number}"));
    let mut files: Vec<_> = samples.map(|path| file(&path)).collect();
    for rule_case in MISTAKES.map(|mistake| file(&format!("tests/data/rule-cases/{mistake}"))) {
        if !files.contains(&rule_case) {
            files.push(rule_case);
        }
    }
    let built_in: Vec<_> = cases.into_iter().map(|[_, input, answer]| [input, answer]).take(files.len()).collect();
    assert_eq!(built_in, files);
}

#[test]
fn kattis_gets_the_same_cases_split_into_samples_and_secrets_with_padded_numbers() {
    let folder = Folder::empty();
    folder.run_with_notes("tests . --layout kattis --cases 60");
    let data = folder.path("data");
    assert_eq!(folder.names(), ["data"]);
    assert_eq!(names_in(&data), ["sample", "secret", "testdata.yaml"]);
    assert_eq!(fs::read_to_string(data.join("testdata.yaml")).unwrap(), "output_validator_flags: case_sensitive\n");
    let [samples, secrets] = ["sample", "secret"].map(|name| cases_in(&data.join(name), "ans"));
    assert_eq!((samples.len(), &*samples[0][0]), (6, "001-sample-1"));
    assert_eq!([samples, secrets].concat(), oj_set("--cases 60"));
}

#[test]
fn a_kattis_package_holds_each_case_once_and_all_else_that_a_problem_needs() {
    let folder = Folder::empty();
    let note = folder.run_with_notes("tests storm --layout kattis-package --cases 1e3").1;
    let package = folder.path("storm");
    let cases = ["data/sample", "data/secret"].map(|name| cases_in(&package.join(name), "ans")).concat();
    assert_eq!(note, format!("note: wrote {} cases to storm\n", cases.len()));

    let mut distinct = oj_set("--cases 1000");
    let mut seen = HashSet::new();
    distinct.retain(|[_, input, _]| seen.insert(input.clone()));
    assert!(distinct.len() < 1053, "the seed must repeat an input");
    assert!(cases.iter().map(|case| &case[1..]).eq(distinct.iter().map(|case| &case[1..])));

    let read = |path: &str| fs::read_to_string(package.join(path)).unwrap();
    assert!(read("problem.yaml").contains("\nvalidator_flags: case_sensitive\n"));
    assert!(read("problem_statement/problem.en.tex").contains("CTU Open Contest 2019"));
    assert_eq!(names_in(package.join("input_validators")), ["validate.cpp"]);
    let (accepted, wrong) =
        (read("submissions/accepted/solution.cpp"), names_in(package.join("submissions/wrong_answer")));
    assert_eq!(wrong.len(), 7);
    for name in wrong {
        assert!(!read(&format!("submissions/wrong_answer/{name}")).ends_with(&accepted), "{name} was not edited");
    }
}

#[test]
fn domjudge_gets_the_whole_statement_and_the_samples_as_plain_text() {
    let folder = Folder::empty();
    folder.run_with_notes("tests storm --layout kattis-package --cases 0");
    let statement = text(folder.read("storm/problem.txt"));
    assert!(!statement.contains(['\\', '{', '}', '$', '~']), "{statement}");
    for part in ["\n6. Grass grows", "(1 <= T <= 100)", "# for grass", "CTU Open", "14 3 3\nS..\n", ".##\n#*#\nS##\n"] {
        assert!(statement.contains(part), "{part}: {statement}");
    }
}

#[test]
fn a_package_whose_name_kattis_would_refuse_gets_a_note() {
    let notes = Folder::empty().run_with_notes("tests My-problem --layout kattis-package --cases 0").1;
    assert!(notes.contains("allows only a to z and digits"), "{notes}");
}

#[test]
fn a_seed_gives_the_same_set_in_every_release() {
    let digest = |seed| {
        let text = oj_set(&format!("--seed {seed}")).concat().concat();
        text.bytes().fold(0_u64, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([digest("0"), digest("7")], [13089345468800444992, 11844108149675893900]);
}

#[test]
fn a_folder_that_is_not_empty_and_a_set_that_could_fill_the_disk_are_refused() {
    let folder = Folder::empty();
    fs::write(folder.path(".hidden"), "mine").unwrap();
    for (arguments, cause) in [
        (".", "is not empty"),
        ("new/..", "is not empty"),
        (".hidden", "cannot write .hidden"),
        ("set --cases 100001", "from 0 to 100000"),
        ("set --cases 1e18", "from 0 to 100000"),
    ] {
        folder.assert_refused(&format!("tests {arguments}"), cause);
    }
}
