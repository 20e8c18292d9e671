//! Why bots went out of a tournament's games, and the commands that replay those.

use serde_json::Value;

use super::support::{Arena, BOARD, sections};

#[test]
fn reasons_are_counted_by_kind_with_the_first_case_of_each() {
    let arena = Arena::new();
    arena.write("wide.txt", "SIZE=8,8\nNUT=5,4\nSQUIRREL=4,4\nYOU=4,4\n");
    arena.write("wider.txt", "SIZE=10,10\nNUT=6,5\nSQUIRREL=5,5\nYOU=5,5\n");
    arena.bot("bot", "[ $x = 2 ] && exit 3; echo $((x + 2)),$y");
    assert_eq!(
        sections(&arena.run("tournament board.txt wide.txt wider.txt --bot 'mine=sh bot' --seed 4"), &["Why"]),
        "\
Why mine went out of 3 games
2 games: illegal move: 6,4 is more than one step away
  first on move 1 of game 2 (solo, wide.txt), which this replays:
  nuts play wide.txt --bot 'mine=sh bot' --seed 5 --time-limit 600
1 game: crashed (exit status: 3)
  first on move 1 of game 1 (solo, board.txt), which this replays:
  nuts play board.txt --bot 'mine=sh bot' --seed 4 --time-limit 600
"
    );
}

#[test]
fn the_command_replays_the_very_game_whatever_the_board_and_the_bots_are_called() {
    let arena = Arena::new();
    arena.write("-it's $a \x1b board", BOARD);
    arena.bot("it's \x1b $(a) %s bot", "echo hm >&2; [ $(grep -c NUT \"$file\") = 1 ] || echo $x,$y");
    let bots = r#"--bot nearest --bot random --bot 'rival=nearest' --bot "sh \"$(ls it*)\"" --allow-stderr --seats 3"#;
    let boards = ["--side 5 --family rings --nuts 4 --boards 2", "./-it*", "- < board.txt", "/dev/stdin < board.txt"];
    for (folder, boards) in boards.iter().enumerate() {
        let standings = arena.standings(&format!("{boards} {bots} --seed 3 --out {folder}"));
        let reason = &standings["bots"][3]["reasons"][0];
        let replay = reason["replay"].as_str().unwrap();
        assert!(!replay.contains(char::is_control), "{replay}");

        let again: Value = serde_json::from_str(&arena.paste(&format!("{replay} --record -"))).unwrap();
        let kept = arena.read(&format!("{folder}/games/game-{:06}.json", reason["game"].as_u64().unwrap()));
        let kept: Value = serde_json::from_str(&kept).unwrap();
        assert_eq!([&again["nuts"], &again["moves"]], [&kept["nuts"], &kept["moves"]], "{replay}");
        assert_eq!(again["players"][2]["out"]["reason"], "gave no answer");
    }
}

#[test]
fn a_bot_with_very_many_reasons_gets_a_count_of_the_rest() {
    let arena = Arena::new();
    arena.bot("bot", "echo >> tries; exit $(wc -l < tries)");
    let reasons = sections(&arena.run("tournament board.txt --bot 'sh bot' --seeds 11 --jobs 1"), &["Why"]);
    assert_eq!(reasons.matches("1 game: crashed").count(), 8);
    assert!(reasons.ends_with("3 games: 3 other reasons, which --json lists\n"), "{reasons}");
}
