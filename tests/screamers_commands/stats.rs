use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, HUNT, PASTURE, crowd, points, rows, text};

fn turns(csv: &str) -> Vec<u64> {
    rows(csv).iter().map(|row| row[0]).collect()
}

/// The points of one line of a chart.
fn line(svg: &str, name: &str) -> Vec<(f64, f64)> {
    points(svg, &format!("<polyline id=\"{name}\""))
}

#[test]
fn the_table_starts_with_the_starting_turn_and_counts_ground_under_animals() {
    assert_eq!(
        Folder::with(HUNT).run("stats world.in --turns 3"),
        "turn,sheep,wolves,soil,grass,carcass\n0,1,1,6,0,0\n1,0,1,5,0,1\n2,0,1,5,0,1\n3,0,1,0,5,1\n"
    );
}

#[test]
fn thinning_keeps_the_first_and_the_last_row_once_and_changes_none() {
    let folder = Folder::with(&crowd(12, 9, 70));
    let all = rows(&folder.run("stats world.in"));
    for (every, kept) in [(5, &[0, 5, 10, 12][..]), (4, &[0, 4, 8, 12]), (12, &[0, 12]), (u64::MAX, &[0, 12])] {
        let expected: Vec<_> = kept.iter().map(|&turn: &usize| all[turn].clone()).collect();
        assert_eq!(rows(&folder.run(&format!("stats world.in --every {every}"))), expected);
    }
    assert_eq!(turns(&folder.run("stats world.in --turns 0 --every 3")), [0]);
    assert!(folder.refused("stats world.in --every 0").contains("--every"));
}

#[test]
fn thinning_jumps_over_any_number_of_turns() {
    let csv = Folder::with(PASTURE).run(&format!("stats world.in --turns {} --every {}", u64::MAX, 1u64 << 63));
    assert_eq!(turns(&csv), [0, 1 << 63, u64::MAX]);
    assert_eq!(rows(&csv)[2][1], 3);
}

#[test]
fn a_snapshot_goes_on_from_its_own_turn() {
    let folder = Folder::with(&crowd(16, 9, 11));
    folder.run("world.in --turns 7 --save seven");
    assert_eq!(rows(&folder.run("stats seven --turns 9")), rows(&folder.run("stats world.in"))[7..]);
    assert_eq!(turns(&folder.run("stats seven --turns 9 --every 4")), [7, 11, 15, 16]);
    assert_eq!(turns(&folder.run("stats seven")), [7]);
}

#[test]
fn the_chart_has_a_point_for_each_row_and_leaves_the_table_as_it_is() {
    let folder = Folder::with(&crowd(30, 12, 17));
    let csv = folder.run("stats world.in --plot chart.svg");
    assert_eq!(csv, folder.run("stats world.in"));
    let svg = text(folder.read("chart.svg"));
    let rows = rows(&csv);
    for (name, field) in [("sheep", 1), ("wolves", 2), ("grass", 4)] {
        assert!(svg.contains(&format!(">{name}</text>")));
        let points = line(&svg, name);
        assert_eq!(points.len(), 31);
        for (points, rows) in points.windows(2).zip(rows.windows(2)) {
            assert!(points[0].0 < points[1].0);
            assert_eq!(points[0].1.total_cmp(&points[1].1), rows[1][field].cmp(&rows[0][field]), "{name}");
        }
    }
}

#[test]
fn empty_extinct_and_endless_runs_are_charted_inside_the_picture() {
    for (world, options) in [
        ("0 1 1\n.\n", "--every 1".to_owned()),
        (HUNT, "--turns 30000".to_owned()),
        (PASTURE, format!("--turns {} --every {}", u64::MAX, u64::MAX / 7)),
    ] {
        let folder = Folder::with(world);
        folder.run(&format!("stats world.in --plot chart.svg {options}"));
        let svg = text(folder.read("chart.svg"));
        assert!(svg.len() < 60_000 && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        let points = ["sheep", "wolves", "grass"].map(|name| line(&svg, name));
        assert!(points.iter().all(|line| !line.is_empty()));
        let size = |name| svg.split(name).nth(1).unwrap().split('"').nth(1).unwrap().parse::<f64>().unwrap();
        let (width, height) = (size(" width="), size(" height="));
        assert!(points.concat().iter().all(|(x, y)| (0.0..width).contains(x) && (0.0..height).contains(y)));
    }
}

#[test]
fn a_chart_is_not_written_under_a_name_that_promises_something_else() {
    for name in ["chart.png", "world.in", "-"] {
        assert!(Folder::with(HUNT).refused(&format!("stats world.in --plot {name}")).contains(".svg"));
    }
}

#[test]
fn the_chart_is_finished_when_the_reader_of_the_table_leaves() {
    let folder = Folder::with(PASTURE);
    folder.run("stats world.in --turns 20000 --plot whole.svg");
    let mut command = folder.command("stats world.in --turns 20000 --plot cut.svg");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.read("cut.svg"), folder.read("whole.svg"));
}
