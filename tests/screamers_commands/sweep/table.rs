use serde_json::Value;

use super::column;
use crate::support::Folder;

const SETTINGS: &str =
    "rows,columns,sheep_share,wolves_share,regrowth,sheep_starvation,wolf_starvation,seed,start_sheep,start_wolves";

fn sweep(flags: &str) -> String {
    Folder::with("").run(format!("sweep {flags}").trim())
}

#[test]
fn the_defaults_are_those_of_gen() {
    let expected = format!(
        "{SETTINGS},last_wolf_death,last_death,sheep,carcass,period_laps,grass_share\n20,20,0.15,0.02,3,5,10,0,60,8,"
    );
    assert!(sweep("").starts_with(&expected) && sweep("").lines().count() == 2);
    assert!(sweep("--turns 0").ends_with(
        ",start_wolves,turn,sheep,wolves,soil,grass,carcass,grass_share\n20,20,0.15,0.02,3,5,10,0,60,8,0,60,8,400,0,0,0\n"
    ));
    assert_eq!(column(&sweep("--sheep 98%:100%:1%"), "wolves_share"), ["0.02", "0.01", "0"]);
    assert_eq!(column(&sweep("--wolves 80%,90%"), "sheep_share"), ["0.15", "0.1"]);
    // Here `gen` makes 2.4999… sheep of the rest, and 0.1 would make 2.5.
    assert_eq!(column(&sweep("--wolves 90% --rows 5 --columns 5"), "start_sheep"), ["2"]);
}

#[test]
fn every_row_can_be_made_again_from_its_values() {
    let folder = Folder::with("");
    let flags = "sweep --rows 9 --columns 70 --sheep 0.7%,1e-1 --wolves 0%,2% --grass 30% --regrowth 4 --wolf-starvation 7 --seed 1e19";
    let (fates, censuses) = (folder.run(flags), folder.run(&format!("{flags} --turns 33")));
    assert_eq!(fates.lines().count(), 5);
    for (fate_row, census_row) in fates.lines().zip(censuses.lines()).skip(1) {
        let (fate_row, grass) = fate_row.rsplit_once(',').unwrap();
        let cells: Vec<_> = fate_row.split(',').collect();
        let flags = |names: &[&str], cells: &[&str]| -> String {
            names.iter().zip(cells).map(|(name, value)| format!(" --{name} {value}")).collect()
        };
        let shape = flags(&["rows", "columns", "sheep", "wolves"], &cells);
        let rules = flags(&["regrowth", "sheep-starvation", "wolf-starvation"], &cells[4..]);
        folder.run(&format!("gen -o world.in --turns 33 --seed {}{shape} --grass {grass}", cells[7]));

        let stats = folder.run_with_notes(&format!("stats world.in --every 33{rules}")).0;
        assert!(stats.contains(&format!("\n0,{},{},", cells[8], cells[9])));
        assert_eq!(census_row, format!("{},{},{grass}", cells[..10].join(","), stats.lines().last().unwrap()));
        let fate: Value =
            serde_json::from_str(&folder.run_with_notes(&format!("fate world.in --json{rules}")).0).unwrap();
        for (name, cell) in fates.lines().next().unwrap().split(',').zip(&cells).skip(10) {
            assert_eq!(fate[name].to_string().replace("null", ""), *cell, "{name}");
        }
    }
    assert_eq!(column(&fates, "last_wolf_death")[0], "");
}

#[test]
fn the_first_setting_changes_slowest_and_the_seed_fastest_on_any_threads() {
    let flags = "--rows 40,3 --sheep 30%,10% --sheep-starvation 4:5 --seeds 50 --seed 18446744073709551566";
    let csv = sweep(flags);
    let columns = ["rows", "sheep_share", "sheep_starvation", "seed"].map(|name| column(&csv, name));
    assert_eq!(columns[0].len(), 400);
    for run in 0..400 {
        let seed = (u64::MAX - 49 + run as u64 % 50).to_string();
        let expected = [["40", "3"][run / 200], ["0.3", "0.1"][run / 100 % 2], ["4", "5"][run / 50 % 2], &seed];
        assert_eq!(columns.each_ref().map(|column| column[run]), expected);
    }
    let large = "--rows 400,2 --columns 400 --seeds 3";
    for threads in [1, 2, 1024] {
        assert_eq!(sweep(&format!("{flags} --threads {threads}")), csv);
        assert_eq!(sweep(&format!("{large} --threads {threads}")), sweep(large));
    }
}

#[test]
fn ranges_are_exact_and_include_both_ends() {
    let values = |flags: &str, name| column(&sweep(&format!("--turns 0 {flags}")), name).join(" ");
    assert_eq!(values("--sheep 0.1:0.7:0.1", "sheep_share"), "0.1 0.2 0.3 0.4 0.5 0.6 0.7");
    assert_eq!(values("--wolves 0.7%:0.9%:1e-3,0", "wolves_share"), "0.007 0.008 0.009 0");
    assert_eq!(values("--regrowth 254:255,1:10:4,7:7", "regrowth"), "254 255 1 5 9 7");
    assert_eq!(values("--grass 0:1:25%", "grass_share"), "0 0.25 0.5 0.75 1");
    assert_eq!(values("--rows 2^4,1e2:1_01", "rows"), "16 100 101");
    for (list, shares) in [("0%,5%", "0 0.05"), ("0,0.02", "0 0.02"), ("0,1%:3%:1%", "0 0.01 0.02 0.03")] {
        assert_eq!(values(&format!("--wolves {list}"), "wolves_share"), shares);
    }
}

#[test]
fn shares_over_100_percent_are_skipped_with_one_note() {
    let (csv, notes) = Folder::with("").run_with_notes("sweep --sheep 0:1:10% --wolves 0:1:10% --rows 2,3 --seeds 2");
    assert_eq!(notes, "note: skipped 110 combinations whose shares add up to over 100%\n");
    assert_eq!(csv.lines().count(), 1 + 66 * 2 * 2);
}

#[test]
fn a_note_names_the_flag_when_some_sheep_must_starve_before_any_grass_grows() {
    let folder = Folder::with("");
    for (flags, is_doomed) in [
        ("--regrowth 3:6", true),
        ("--regrowth 3:4", false),
        ("--sheep-starvation 3", true),
        ("--regrowth 5 --grass 0%,100%", true),
        ("--regrowth 5 --grass 1", false),
        ("--regrowth 5 --turns 5", true),
        ("--regrowth 5 --turns 4", false),
    ] {
        let (csv, notes) = folder.run_with_notes(&format!("sweep --wolves 0 {flags}"));
        assert_eq!(column(&csv, "sheep").contains(&"0"), is_doomed, "{flags}");
        assert_eq!(notes.matches("--grass").count(), usize::from(is_doomed), "{flags}: {notes}");
    }
    for without_sheep in ["--sheep 0", "--wolves 1"] {
        folder.run(&format!("sweep --regrowth 5 {without_sheep}"));
    }
}

#[test]
fn a_bad_value_is_refused_before_the_first_run() {
    let folder = Folder::with("");
    for (flags, cause) in [
        ("--sheep 5%:50%", "needs its step"),
        ("--sheep 5:50%:5%", "did you mean 5%?"),
        ("--sheep 1%,101%", "in `101%`"),
        ("--sheep 1%,", "a share is from 0 to 1"),
        ("--wolves -0.1", "a share is from 0 to 1"),
        ("--grass 101%", "a share is from 0 to 1"),
        ("--sheep 0:1:0", "the step must be above 0"),
        ("--sheep 0:1:1e-9", "at most 1048576 values"),
        ("--sheep 1e-40", "decimals"),
        ("--sheep 60%,70% --wolves 50%", "nothing to run"),
        ("--regrowth 6:2", "FROM cannot be above TO"),
        ("--regrowth 1:2:3:4", "FROM:TO:STEP"),
        ("--regrowth 250:256", "from 1 to 255"),
        ("--wolf-starvation 0,1", "from 1 to 255"),
        ("--rows 1,024", "in `024`: a comma sets values apart"),
        ("--columns 1:1,000", "in `000`: a comma sets values apart"),
        ("--wolves 1%,0,05%", "in `05%`: a comma sets values apart"),
        ("--wolves 0,5%", "write 0.5% for one share, or 0%,5% for two"),
        ("--wolves 0,05%", "write 0.05% for one share, or 0%,5% for two"),
        ("--wolves 0,1%", "write 0.1% for one share, or 0%,1% for two"),
        ("--sheep 12,5", "write 12.5% for one share, or 12%,5% for two"),
        ("--sheep 1,5", "write 1.5% for one share, or 1%,5% for two"),
        ("--grass 0,1", "write 0.1 for one share, or 0%,100% for two"),
        ("--rows 2.5", "whole number"),
        ("--rows 1,1e6 --columns 1e6,1", "1000000 rows by 1000000 columns"),
        ("--seeds 0", "--seeds"),
        ("--seeds 2 --seed 18446744073709551615", "seeds would count past"),
        ("--seeds 1e19 --rows 1:2", "at most 18446744073709551615 runs"),
    ] {
        folder.assert_refused(&format!("sweep -o runs.csv {flags}"), cause);
    }
}
