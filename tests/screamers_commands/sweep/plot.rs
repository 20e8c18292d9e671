use super::column;
use crate::support::{Folder, points, text};

/// The table and the chart.
fn plot(flags: &str) -> (String, String) {
    let folder = Folder::with("");
    (folder.run_with_notes(&format!("sweep --plot chart.svg {flags}")).0, text(folder.read("chart.svg")))
}

/// What the pointer shows on each point or cell.
fn tooltips(svg: &str) -> Vec<&str> {
    svg.split("<title>").skip(2).map(|rest| rest.split('<').next().unwrap()).collect()
}

fn numbers(csv: &str, name: &str) -> Vec<f64> {
    column(csv, name).iter().map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn a_line_shows_the_mean_survival_and_its_interval_over_the_runs_that_had_sheep() {
    let (csv, svg) = plot("--sheep 40%,0 --seeds 5");
    let shares: Vec<_> = numbers(&csv, "sheep")[..5].iter().map(|sheep| 100.0 * sheep / 160.0).collect();
    let mean = shares.iter().sum::<f64>() / 5.0;
    let margin = 2.776 * (shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / 4.0 / 5.0).sqrt();
    let expected = format!("40% sheep: {mean:.1}% ({:.1}% to {:.1}%, over 5 runs)", mean - margin, mean + margin);
    assert_eq!(tooltips(&svg), [expected.replace(".0%", "%")]);
    assert!(svg.contains("<polygon") && svg.contains("<polyline"));
}

#[test]
fn points_stand_in_the_order_of_their_values_and_a_repeated_value_counts_once() {
    let svg = plot("--rows 40,10,20,10 --seeds 2 --turns 0 --measure soil").1;
    let expected = [10, 20, 40].map(|rows| format!("{rows} rows: {0} ({0} to {0}, over 2 runs)", rows * 20));
    assert_eq!(tooltips(&svg), expected);
    // From 20 to 40 rows is twice as far as from 10 to 20, to the right and upwards.
    let [first, second, third] = points(&svg, "<polyline")[..] else { panic!("{svg}") };
    assert!(first.0 < second.0 && first.1 > second.1);
    assert!(((third.0 - second.0) / (second.0 - first.0) - 2.0).abs() < 0.01);
    assert!(((third.1 - second.1) / (second.1 - first.1) - 2.0).abs() < 0.01);
}

#[test]
fn a_heat_map_has_a_cell_for_each_combination_and_marks_the_skipped_ones() {
    let svg = plot("--sheep 25%,75% --wolves 0%,50% --measure start_sheep").1;
    let cell = |sheep, wolves, value| format!("{sheep}% sheep, {wolves}% wolves: {value}");
    let expected = [cell(25, 0, "100"), cell(75, 0, "300"), cell(25, 50, "100"), cell(75, 50, "no value")];
    assert_eq!(tooltips(&svg), expected);
}

#[test]
fn starting_grass_is_an_axis_like_any_other() {
    let svg = plot("--grass 0:1:50% --sheep 0 --wolves 0 --turns 0 --measure grass").1;
    assert_eq!(tooltips(&svg), ["0% grass: 0", "50% grass: 200", "100% grass: 400"]);
    let svg = plot("--grass 0%,50% --rows 1,2 --sheep 0 --wolves 0 --turns 0 --measure grass").1;
    let expected = ["1 row, 0% grass: 0", "2 rows, 0% grass: 0", "1 row, 50% grass: 10", "2 rows, 50% grass: 20"];
    assert_eq!(tooltips(&svg), expected);
    assert!(plot("--grass 30% --rows 1,2").1.contains("30% grass"));
}

#[test]
fn the_subtitle_lists_a_default_share_only_if_every_run_had_it() {
    assert!(plot("--sheep 10%,98%").1.contains("20 columns, 2% wolves"));
    assert!(!plot("--sheep 10%,99%").1.contains("% wolves"));
}

#[test]
fn every_measure_and_setting_is_labelled_in_words() {
    let svg = plot("--regrowth 1:2 --measure last_death").1;
    for words in ["Turn of the last death, by regrowth time", "Turns for grass to grow", "grass grows in 1 turn:"] {
        assert!(svg.contains(words), "{words}: {svg}");
    }
    for flags in ["--sheep 0%,1% --wolves 0%,1%", "--sheep-starvation 1:2 --turns 3"] {
        let csv = plot(flags).0;
        let columns = csv.lines().next().unwrap().split(',');
        for measure in
            columns.skip_while(|&name| name != "start_sheep").filter(|name| !["turn", "grass_share"].contains(name))
        {
            let svg = plot(&format!("{flags} --measure {measure}")).1;
            let title = svg.split("<title>").nth(1).unwrap();
            assert!(title.starts_with(char::is_uppercase) && !svg.contains('_'), "{measure}: {svg}");
        }
    }
}

#[test]
fn a_measure_that_is_always_empty_or_zero_still_gives_a_chart() {
    for flags in ["--measure last_wolf_death", "--measure last_wolf_death --rows 2,3", "--measure start_wolves"] {
        let svg = plot(&format!("--wolves 0 --regrowth 1:2 {flags}")).1;
        assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}

#[test]
fn a_chart_that_cannot_be_drawn_is_refused_before_the_first_run() {
    let folder = Folder::with("");
    for (flags, cause) in [
        ("--plot a.svg --seeds 9 --rows 5,5", "needs a setting that varies"),
        ("--plot a.svg --rows 1:2 --columns 1:2 --regrowth 1:2", "rows, columns, regrowth"),
        ("--plot a.svg --rows 1:999 --columns 1:999", "at most 65536"),
        ("--plot a.svg --rows 1:2 --measure grass", "survival, start_sheep, start_wolves, last_wolf_death"),
        ("--plot a.svg --rows 1:2 --measure last_death --turns 3", "sheep, wolves, soil, grass, carcass"),
        ("--plot a.svg --rows 1:2 --measure grass_share", "cannot draw `grass_share`"),
        ("--rows 1:2 --measure sheep", "--plot"),
        ("--plot a.png --rows 1:2", ".svg"),
        ("--plot - --rows 1:2", "stdout"),
        ("--plot a --rows 1:2 -o ./a", "the same file"),
        ("--plot missing/a.svg --rows 1:2", "cannot write"),
    ] {
        folder.assert_refused(&format!("sweep {flags}"), cause);
    }
}
