//! Bots whose programs change.

use serde_json::Value;

use super::support::{Arena, STEP_EAST};

/// `sh bot` never eats, so both the others beat it on every board.
const GAMES: &str =
    "tournament --mode together --bot nearest --bot route --bot 'sh bot' --side 7 --jobs 1 --out results";
const REST: &str = "echo $x,$y";

/// Returns the verdicts on the two pairs with `sh bot`, and the warnings. It also checks that a change to `sh bot` does
/// not withhold the verdict on the third pair.
fn verdicts(arena: &Arena, options: &str) -> (Vec<Value>, String) {
    let (status, json, warnings) = arena.attempt(&format!("{GAMES} --json {options}"));
    assert_eq!(status, Some(0), "{warnings}");
    let standings: Value = serde_json::from_str(&json).unwrap();
    let pairs = standings["together"]["pairs"].as_array().unwrap();
    assert_ne!(pairs[0]["verdict"], "two-builds");
    assert!(pairs[1..].iter().all(|pair| pair["better"].is_null() == (pair["verdict"] != "better")));
    (pairs[1..].iter().map(|pair| pair["verdict"].clone()).collect(), warnings)
}

#[test]
fn a_bot_that_changes_during_a_tournament_gets_no_call_even_if_it_changes_back() {
    let arena = Arena::new();
    arena.bot("bot", &format!("echo >> moves; [ $(wc -l < moves) = 20 ] && cp other new && mv new bot; {REST}"));
    arena.bot("other", &format!("echo >> moves; [ $(wc -l < moves) = 50 ] && cp first new && mv new bot; {REST}"));
    arena.write("first", &arena.read("bot"));
    for options in ["--boards 8", "--boards 8 --resume"] {
        let (verdicts, warnings) = verdicts(&arena, options);
        assert_eq!(verdicts, ["two-builds"; 2]);
        assert_eq!(
            warnings,
            "warning: the program of sh bot has changed between its games (bot), so it gets no verdict; \
             to play every game afresh, name a new folder with --out\n"
        );
    }
    assert_eq!(arena.read("bot"), arena.read("first"));
    let report = arena.attempt(&format!("{GAMES} --boards 8 --resume")).1;
    assert_eq!(report.matches("no call: the program of sh bot changed between its games").count(), 2, "{report}");
}

#[test]
fn a_complete_folder_keeps_its_verdicts_until_another_build_adds_games() {
    let arena = Arena::new();
    arena.bot("bot", REST);
    assert_eq!(verdicts(&arena, "--boards 8").0, ["better"; 2]);
    arena.bot("bot", &format!("true; {REST}"));
    assert_eq!(verdicts(&arena, "--boards 8 --resume").0, ["better"; 2]);
    assert_eq!(verdicts(&arena, "--boards 9 --resume").0, ["two-builds"; 2]);

    arena.paste("rm results/games/game-000009.json");
    arena.bot("bot", REST);
    assert_eq!(verdicts(&arena, "--boards 9 --resume"), (vec!["better".into(); 2], String::new()));
}

#[test]
fn the_results_of_a_bot_that_was_mended_since_are_said_to_be_the_earlier_builds() {
    let arena = Arena::new();
    let games = "tournament board.txt --bot 'mine=sh bot' --bot route --resume --out";
    arena.bot("bot", "exit 3");
    arena.attempt(&format!("{games} results"));
    arena.bot("bot", STEP_EAST);
    let (status, report, warning) = arena.attempt(&format!("{games} results"));
    assert!(status == Some(0) && report.contains("crashed"), "{report}");
    assert_eq!(
        warning,
        "warning: the program of mine has changed since the tournament began (bot), so these are the results of the \
         earlier build; to play every game afresh, name a new folder with --out\n"
    );
    assert!(!arena.attempt(&format!("{games} fresh")).1.contains("crashed"));

    // Once none of its games is left, nothing comes from the earlier build.
    arena.paste("rm results/games/game-00000[13].json");
    assert!(!arena.run(&format!("{games} results")).contains("crashed"));
}

#[test]
fn a_package_or_a_folder_is_a_program_with_all_that_it_loads() {
    // `true` stands for the interpreter, since only the command line and the files matter.
    let sources = [
        ("pkg/__init__.py", ""),
        ("pkg/__main__.py", "import common; from .deep.search import best"),
        ("pkg/deep/search.py", ""),
        ("common.py", ""),
        ("web/index.js", "require('./lib'); require('../shared')"),
        ("web/lib/index.js", "require('./moves.cjs')"),
        ("web/lib/moves.cjs", ""),
        ("shared.js", ""),
        ("app/package.json", r#"{"main": "src/play.js"}"#),
        ("app/src/play.js", ""),
        ("out/org/Bot.class", "com/Rules"),
        ("out/com/Rules.class", ""),
        ("run.sh", "python3 -m pkg"),
        ("start", "#!/bin/sh\nexec out/solver 2>> diary.txt"),
        ("out/solver", ""),
        ("script", "#!/usr/bin/env python3\nimport common"),
        ("bots/main.sh", ". bots/first.sh"),
        ("bots/first.sh", ". bots/lib/second.sh"),
        ("bots/lib/second.sh", ""),
        ("bots/unrelated.sh", ""),
        ("unrelated.py", ""),
        ("out/Unrelated.class", ""),
        ("pkg/diary.txt", ""),
        ("diary.txt", ""),
    ];
    let python = "common.py, pkg/__init__.py, pkg/__main__.py, pkg/deep/search.py";
    let node = "web/../shared.js, web/index.js, web/lib/index.js, web/lib/moves.cjs";
    for (arguments, files) in [
        ("-m pkg", python),
        ("-mpkg", python),
        ("pkg/", python),
        ("-m pkg.deep", "pkg/__init__.py, pkg/deep/search.py"),
        ("web", &node.replace("web/../", "")),
        ("web/index.js", node),
        ("./app", "./app/package.json, ./app/src/play.js"),
        ("-cp out org.Bot", "out/com/Rules.class, out/org/Bot.class"),
        ("run.sh", &format!("{python}, run.sh")),
        ("./start", "./start, out/solver"),
        ("script", "common.py, script"),
        ("bots/main.sh", "bots/first.sh, bots/lib/second.sh, bots/main.sh"),
    ] {
        let arena = Arena::new();
        arena.paste("mkdir -p pkg/deep web/lib app/src out/org out/com bots/lib");
        let games = format!("tournament board.txt --bot 'true {arguments}' --out results");
        sources.iter().for_each(|(name, text)| arena.write(name, text));
        arena.paste("chmod +x out/solver diary.txt");
        arena.run(&games);
        sources.iter().for_each(|(name, text)| arena.write(name, &format!("{text}\n")));
        let warning = arena.attempt(&format!("{games} --resume")).2;
        assert!(warning.contains(&format!("({files})")), "{arguments}: {warning}");
    }
}

#[test]
fn a_script_that_becomes_a_package_is_another_build() {
    let arena = Arena::new();
    let games = "tournament --mode together --bot nearest --bot 'true -m bot' --side 5 --out results --boards";
    arena.write("bot.py", "");
    arena.run(&format!("{games} 1"));
    arena.paste("mkdir bot; mv bot.py bot/__main__.py");
    let (_, report, warnings) = arena.attempt(&format!("{games} 2 --resume"));
    assert!(report.contains("no call") && warnings.contains("(bot.py)"), "{report}{warnings}");
}

#[test]
fn adding_a_module_that_was_missing_makes_another_build() {
    let arena = Arena::new();
    arena.write("bot.sh", ". ./later.sh");
    let games = "tournament --mode together --bot nearest --bot 'sh bot.sh' --side 5 --out results --boards";
    arena.run(&format!("{games} 1"));
    arena.bot("later.sh", REST);
    assert!(arena.attempt(&format!("{games} 1 --resume")).2.contains("(later.sh), so these are the results of"));
    for boards in [2, 3] {
        assert!(arena.attempt(&format!("{games} {boards} --resume")).1.contains("no call"));
    }
}

#[test]
fn a_module_that_a_script_loads_is_a_part_of_its_program_and_a_file_beside_it_is_not() {
    let arena = Arena::new();
    arena
        .paste("mkdir -p bots/lib; echo '. bots/first.sh' > bots/main.sh; echo '. bots/lib/second.sh' > bots/first.sh");
    arena.bot("bots/lib/second.sh", REST);
    arena.write("bots/other.sh", "");
    let games = "tournament --mode together --bot nearest --bot 'sh bots/main.sh' --side 7 --out results --boards";
    arena.run(&format!("{games} 7"));

    arena.write("bots/other.sh", "changed");
    assert!(arena.run(&format!("{games} 8 --resume")).contains("nearest is better"));
    arena.paste("echo >> bots/lib/second.sh");
    let (_, report, warnings) = arena.attempt(&format!("{games} 9 --resume"));
    assert!(report.contains("no call") && warnings.contains("(bots/lib/second.sh)"), "{report}{warnings}");
}

#[test]
fn a_game_that_does_not_name_its_programs_counts_for_the_first_build() {
    let arena = Arena::new();
    arena.bot("bot", REST);
    verdicts(&arena, "--boards 1");
    let name = "results/games/game-000001.json";
    let mut game: Value = serde_json::from_str(&arena.read(name)).unwrap();
    game["tournament"].as_object_mut().unwrap().remove("programs").unwrap();
    arena.write(name, &game.to_string());
    arena.bot("bot", &format!("true; {REST}"));
    assert_eq!(verdicts(&arena, "--boards 2 --resume").0, ["two-builds"; 2]);
}

#[test]
fn another_build_of_nuts_itself_gets_only_a_warning() {
    let arena = Arena::new();
    arena.bot("bot", REST);
    verdicts(&arena, "--boards 7");
    let mut manifest: Value = serde_json::from_str(&arena.read("results/tournament.json")).unwrap();
    manifest["programs"][0]["nuts"] = "another".into();
    arena.write("results/tournament.json", &manifest.to_string());
    let (verdicts, warnings) = verdicts(&arena, "--boards 8 --resume");
    assert_eq!(verdicts, ["better"; 2]);
    assert!(warnings.ends_with("has changed since the tournament began (nuts); its old games still count\n"));
}

#[test]
fn a_file_that_a_bot_makes_is_no_part_of_its_program() {
    let arena = Arena::new();
    arena.bot("bot", &format!("echo >> $1; {STEP_EAST}"));
    arena.run("tournament board.txt --bot 'sh bot diary' --bot route --seeds 3");
}

#[test]
fn resuming_warns_of_a_program_script_or_class_that_has_changed() {
    let arena = Arena::new();
    arena.paste("(echo '#!/bin/sh'; cat east) > bot; chmod +x bot; mkdir -p out/org; : > out/org/Bot.class");
    let games =
        "tournament board.txt --mode solo --bot ./bot --bot 'sh east' --bot 'j=true -cp out org.Bot' --out results";
    arena.run(games);
    arena.paste("touch bot east");
    arena.run(&format!("{games} --resume"));

    arena.paste("for file in bot east out/org/Bot.class; do echo >> $file; done");
    let (status, _, warnings) = arena.attempt(&format!("{games} --resume"));
    assert_eq!((status, warnings.lines().count()), (Some(0), 3), "{warnings}");
    for (line, (name, file)) in
        warnings.lines().zip([("./bot", "./bot"), ("sh east", "east"), ("j", "out/org/Bot.class")])
    {
        assert!(line.contains(&format!("the program of {name} has changed since the tournament began ({file})")));
    }
}

/// The games in this folder name their programs. Every release must read it, so it must never be regenerated.
#[test]
fn a_stored_folder_of_two_builds_still_gets_no_call() {
    let arena = Arena::new();
    arena.paste(&format!("cp -R '{}/../../tests/data/nuts-tournaments-v1/rebuilt' .", env!("CARGO_MANIFEST_DIR")));
    let games = "tournament --mode together --bot nearest --bot 'sh bot' --side 5 --boards 2 --out rebuilt --resume";
    let (status, report, _) = arena.attempt(games);
    assert!(status == Some(0) && report.contains("no call: the program of sh bot changed"), "{report}");
}
