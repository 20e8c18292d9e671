//! Bots pair by pair, sets of seats, and the time that moves take.

use serde_json::{Value, json};

use super::support::{Arena, STEP_EAST, sections};

/// Boards with a nut 1 to 9 steps to the east of the centre.
fn with_nine_boards() -> Arena {
    let arena = Arena::new();
    for steps in 1..=9 {
        arena.write(&format!("{steps}.txt"), &format!("SIZE=18,8\nNUT={},4\nSQUIRREL=9,4\nYOU=9,4\n", 9 + steps));
    }
    arena
}

#[test]
fn pairs_are_compared_on_the_same_boards_and_a_close_call_is_said_to_be_one() {
    let arena = with_nine_boards();
    // It starts with a step to the west, so it takes two moves more on every board.
    arena.bot("late", &format!(r#"if [ -e "$TMPDIR/woke" ]; then {STEP_EAST}; else : > "$TMPDIR/woke"; echo 8,4; fi"#));
    let bots = "--bot 'late=sh late' --bot 'east=sh east' --bot route";
    let standings = arena.run(&format!("tournament ?.txt {bots}"));
    assert_eq!(
        sections(&standings, &["Solo,", "Together,"]),
        "\
Solo, pair by pair
bot    against  moves  95% CI  boards  verdict
east   route    +0.00   ±0.00       9  too close to call
east   late     -2.00   ±0.00       9  east is better
route  late     -2.00   ±0.00       9  route is better

Together, pair by pair
bot    against   share  95% CI  boards  verdict
east   route     +0.0%   ±0.0%       9  too close to call
east   late     +50.0%   ±0.0%       9  east is better
route  late     +50.0%   ±0.0%       9  route is better
"
    );
}

#[test]
fn equal_boards_are_one_sample() {
    let arena = with_nine_boards();
    let mazes = arena.run("tournament --bot muncher --bot route --family maze --side 5 --boards 50");
    assert!(mazes.starts_with("Solo: 100 games on 2 boards (equal boards count once)\n"), "{mazes}");
    assert!(!mazes.contains("is better"), "{mazes}");

    arena.paste("for copy in a b c d e f g; do (echo Copy $copy; cat 1.txt) > copy-$copy; done");
    let league = |boards: &str| {
        arena.standings(&format!("{boards} --mode together --bot route --bot 'sh rest'"))["together"].take()
    };
    assert_eq!(league("copy-*")["pairs"][0]["verdict"], "too-few-boards");
    assert_eq!(league("copy-a 2.txt copy-* 3.txt")["pairs"], league("[123].txt")["pairs"]);
}

#[test]
fn a_rankings_interval_is_students_and_a_pairs_is_widened_for_all_the_tests_of_the_report() {
    let arena = Arena::new();
    // Student's t with five degrees of freedom, at 5% divided by the number of tests: 1, 3 and 9.
    for (options, t) in [("--mode together", 2.5706), ("--mode both", 3.5341), ("--mode both --bot false", 4.6553)] {
        let games = "--bot random --bot nearest --side 7 --boards 6 --seeds 2 --csv games.csv";
        let league = &arena.standings(&format!("{games} {options}"))["together"];
        let csv = arena.read("games.csv");
        let shares = |column: usize| -> Vec<_> {
            let cell = |row: &str, column| row.split(',').nth(column).unwrap().parse::<f64>().unwrap();
            let rows = csv.lines().filter(|row| row.starts_with("together"));
            let games: Vec<_> = rows.map(|row| cell(row, column) / cell(row, 3)).collect();
            games.chunks(2).map(|seeds| (seeds[0] + seeds[1]) / 2.0).collect()
        };
        let nearest = shares(10);
        let leads: Vec<_> = nearest.iter().zip(shares(7)).map(|(nearest, random)| nearest - random).collect();

        let pair = &league["pairs"][0];
        assert_eq!([&pair["first"], &pair["second"]], ["nearest", "random"]);
        assert_interval(&pair["difference"], &pair["margin"], &leads, t);
        assert_interval(&league["standings"][0]["mean"], &league["standings"][0]["margin"], &nearest, 2.5706);
    }
}

fn assert_interval(mean: &Value, margin: &Value, boards: &[f64], t: f64) {
    let expected = boards.iter().sum::<f64>() / 6.0;
    let error = (boards.iter().map(|board| (board - expected).powi(2)).sum::<f64>() / 5.0 / 6.0).sqrt();
    assert!((mean.as_f64().unwrap() - expected).abs() < 1e-9, "{mean}");
    assert!((margin.as_f64().unwrap() / error - t).abs() < 1e-3, "{margin} for an error of {error}");
}

#[test]
fn few_tournaments_among_six_equal_bots_name_a_better_one() {
    let arena = Arena::new();
    let field = "--bot nearest ".repeat(6);
    let report = |seed| arena.run(&format!("tournament {field} --mode together --side 7 --seed {seed}00"));
    let errors = (1..=100).filter(|&seed| report(seed).contains("is better")).count();
    // Five are allowed on average, and chance adds to that.
    assert!(errors <= 9, "{errors} of 100");
}

#[test]
fn two_seats_make_a_round_robin_of_duels() {
    let arena = Arena::new();
    let standings = arena.run("tournament board.txt --seats 2 --bot route --bot 'sh rest' --bot route --csv games.csv");
    assert_eq!(
        arena.read("games.csv"),
        "\
mode,board,seed,nuts,moves,finished,bot_1,score_1,out_1,bot_2,score_2,out_2
together,board.txt,0,2,2,true,route #1,2,,sh rest,0,
together,board.txt,0,2,2,true,route #1,1,,route #2,1,
together,board.txt,0,2,2,true,sh rest,0,,route #2,2,
"
    );
    assert_eq!(
        sections(&standings, &["Solo", "Together"]),
        "\
Together: 3 games of 2 seats on 1 board
bot       mean share  95% CI  times fair  95% CI  games  wins  ties  disqualified  stalled
route #1       75.0%     n/a       1.500     n/a      2     1     1             0        0
route #2       75.0%     n/a       1.500     n/a      2     1     1             0        0
sh rest         0.0%     n/a       0.000     n/a      2     0     0             0        0

Together, pair by pair
bot       against     share  95% CI  boards  verdict
route #1  route #2    +0.0%     n/a       1  too few boards to call
route #1  sh rest   +100.0%     n/a       1  too few boards to call
route #2  sh rest   +100.0%     n/a       1  too few boards to call
"
    );
}

#[test]
fn a_large_field_prints_neighbours_and_its_json_has_every_pair() {
    let arena = Arena::new();
    let field = format!("board.txt --seats 12 {}", "--bot route ".repeat(13));
    assert_eq!(sections(&arena.run(&format!("tournament {field}")), &["Together,"]).lines().count(), 2 + 12);
    assert_eq!(arena.standings(&field)["together"]["pairs"].as_array().unwrap().len(), 13 * 12 / 2);
}

#[test]
fn the_json_has_the_standings() {
    let mut standings = Arena::new().standings("board.txt --mode solo --bot no=false --bot route");
    for bot in standings["bots"].as_array_mut().unwrap() {
        assert!(bot["longest_move_seconds"].take().as_f64() >= bot["mean_move_seconds"].take().as_f64());
    }
    let standing = |name, mean: Option<f64>, wins: u8| {
        json!({"name": name, "mean": mean, "margin": null, "games": 1, "wins": wins, "ties": 0,
            "disqualified": 1 - wins, "stalled": 0})
    };
    let pair = json!({"first": "route", "second": "no", "boards": 0, "difference": null, "margin": null,
        "better": null, "verdict": "too-few-boards"});
    let reason = json!({"count": 1, "reason": "crashed (exit status: 1)", "move": 1, "game": 1, "mode": "solo",
        "board": "board.txt", "seed": 0, "replay": "nuts play board.txt --bot no=false --seed 0 --time-limit 600"});
    let bot = |name, spec, moves: u8, reasons: &[_]| {
        json!({"name": name, "spec": spec, "built_in": name == spec, "moves": moves, "mean_move_seconds": null,
            "longest_move_seconds": null, "reasons": reasons})
    };
    assert_eq!(
        standings,
        json!({"games": 2, "planned_games": 2, "time_limit_seconds": 600.0, "together": null,
            "solo": {"games": 2, "boards": 1, "seats": 1, "pairs": [pair],
                "standings": [standing("route", Some(2.0), 1), standing("no", None, 0)]},
            "bots": [bot("no", "false", 1, &[reason]), bot("route", "route", 2, &[])]})
    );
}

#[test]
fn each_bots_mean_and_longest_move_are_shown() {
    let arena = Arena::new();
    arena.bot("slow", &format!("[ $x = 3 ] && sleep 0.2; {STEP_EAST}"));
    let games = "board.txt --mode together --bot 'sh slow' --bot route --out results";
    let bot = &arena.standings(games)["bots"][0];
    let [mean, longest] = ["mean_move_seconds", "longest_move_seconds"].map(|key| bot[key].as_f64().unwrap());
    assert!(longest >= 0.2 && (longest / 2.0..longest).contains(&mean), "{bot}");

    // Resuming plays nothing, so the table has the same times.
    let table = sections(&arena.run(&format!("tournament {games} --resume")), &["Time"]);
    let rows: Vec<_> = table.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[..2], ["Time for a move, with a limit of 600 s", "bot moves mean longest of the limit"]);
    assert_eq!(rows[2], format!("sh slow 2 {:.1} ms {:.1} ms {:.1}%", mean * 1e3, longest * 1e3, longest / 6.0));
    assert!(rows[3].starts_with("route 2 ") && rows[3].ends_with(" ms no limit"), "{table}");
}
