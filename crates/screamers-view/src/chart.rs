//! The census of a run as an SVG chart.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use crate::svg::{self, HEIGHT, round_step, text};

const LEFT: f64 = 100.0;
const RIGHT: f64 = 800.0;
/// The top and the bottom of each panel. Grass has its own, since it would dwarf the wolves.
const ANIMALS_PANEL: (f64, f64) = (50.0, 280.0);
const GRASS_PANEL: (f64, f64) = (325.0, 480.0);
/// A line keeps two points for each of this many slices of the run, one slice to a pixel.
const SLICES: u128 = (RIGHT - LEFT) as u128;

/// Sheep, wolves and grass over the turns. `Display` writes the SVG file.
///
/// Its size does not grow with the run, yet no peak or dip is lost.
#[derive(Clone, Debug)]
pub struct Chart {
    first_turn: u64,
    last_turn: u64,
    sheep: Series,
    wolves: Series,
    grass: Series,
}

#[derive(Clone, Debug)]
struct Series {
    name: &'static str,
    stroke: &'static str,
    /// For each slice, its lowest point and then its highest.
    extremes: BTreeMap<u128, [Point; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    turn: u64,
    count: u64,
}

impl Chart {
    /// An empty chart of a run of `turns` turns that starts at `first_turn`.
    pub fn new(first_turn: u64, turns: u64) -> Self {
        let series = |name, stroke| Series { name, stroke, extremes: BTreeMap::new() };
        Self {
            first_turn,
            last_turn: first_turn.saturating_add(turns),
            sheep: series("sheep", r##"stroke="#1f6fb5""##),
            wolves: series("wolves", r##"stroke="#b3381f" stroke-dasharray="6 4""##),
            grass: series("grass", r##"stroke="#4c9438""##),
        }
    }

    /// Adds the census of a turn of the run.
    pub(crate) fn record(&mut self, turn: u64, sheep: u64, wolves: u64, grass: u64) {
        // The first and the last turn each get a slice of their own, so that a line spans the whole run.
        let slice = (u128::from(turn - self.first_turn) * SLICES).div_ceil(self.span().into());
        let slice = slice + u128::from(turn == self.last_turn);
        self.sheep.add(slice, Point { turn, count: sheep });
        self.wolves.add(slice, Point { turn, count: wolves });
        self.grass.add(slice, Point { turn, count: grass });
    }

    fn span(&self) -> u64 {
        (self.last_turn - self.first_turn).max(1)
    }

    fn x(&self, turn: u64) -> f64 {
        // Turns are subtracted as integers, since large ones that are close together would be the same float.
        LEFT + (RIGHT - LEFT) * (turn - self.first_turn) as f64 / self.span() as f64
    }

    /// Round turns, as many as there is room to label.
    fn marked_turns(&self) -> impl Iterator<Item = u64> {
        let step = round_step(self.span(), if self.last_turn < 10_000_000 { 10 } else { 4 });
        (self.first_turn.div_ceil(step)..=self.last_turn / step).map(move |mark| mark * step)
    }

    fn panel(&self, f: &mut fmt::Formatter<'_>, (top, bottom): (f64, f64), unit: &str, all: &[&Series]) -> fmt::Result {
        let highest = all.iter().flat_map(|series| series.points()).map(|point| point.count).fold(1, u64::max);
        let step = round_step(highest, 5);
        let steps = highest.div_ceil(step);
        let y = |count: u64| bottom - (bottom - top) * count as f64 / (steps * step) as f64;

        for count in (0..=steps).map(|mark| mark * step) {
            svg::level(f, (LEFT, RIGHT), y(count), count)?;
        }
        for turn in self.marked_turns() {
            svg::mark(f, (self.x(turn), bottom), turn)?;
        }
        writeln!(f, r##"<path d="M{LEFT} {top}V{bottom}H{RIGHT}" fill="none" stroke="#444"/>"##)?;
        svg::upright_text(f, (top + bottom) / 2.0, unit)?;

        for series in all {
            let Series { name, stroke, .. } = series;
            let points = series.points();
            let line = points.iter().map(|point| format!("{:.1},{:.1} ", self.x(point.turn), y(point.count))).join("");
            writeln!(f, r#"<polyline id="{name}" fill="none" stroke-width="2" {stroke} points="{line}"/>"#)?;
            // A run of no turns has no line to see.
            if let [only] = points[..] {
                let (x, y) = (self.x(only.turn), y(only.count));
                writeln!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="none" stroke-width="2" {stroke}/>"#)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("Sheep, wolves and grass, turns {} to {}", self.first_turn, self.last_turn);
        svg::page(f, &title, |f| {
            for (x, series) in [(310.0, &self.sheep), (410.0, &self.wolves), (510.0, &self.grass)] {
                writeln!(f, r#"<path d="M{x} 24h26" stroke-width="2" {}/>"#, series.stroke)?;
                text(f, (x + 32.0, 28.0), "start", series.name)?;
            }
            self.panel(f, ANIMALS_PANEL, "animals", &[&self.sheep, &self.wolves])?;
            self.panel(f, GRASS_PANEL, "tiles of grass", &[&self.grass])?;
            text(f, ((LEFT + RIGHT) / 2.0, HEIGHT - 18.0), "middle", "turn")
        })
    }
}

impl Series {
    fn add(&mut self, slice: u128, point: Point) {
        let [lowest, highest] = self.extremes.entry(slice).or_insert([point; 2]);
        if point.count < lowest.count {
            *lowest = point;
        } else if point.count > highest.count {
            *highest = point;
        }
    }

    fn points(&self) -> Vec<Point> {
        self.extremes.values().flatten().copied().sorted().dedup().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_few_points_but_its_ends_and_every_peak() {
        let mut chart = Chart::new(7, 100_000);
        for turn in 7..=100_007 {
            let sheep = match turn {
                8 | 54_321 | 100_005 => 2,
                9 | 54_322 | 100_006 => 0,
                _ => 1,
            };
            chart.record(turn, sheep, 0, 0);
        }
        let points = chart.sheep.points();
        assert!(points.len() as u128 <= 2 * (SLICES + 1), "{}", points.len());
        for (turn, count) in [(7, 1), (8, 2), (9, 0), (54_321, 2), (54_322, 0), (100_006, 0), (100_007, 1)] {
            assert!(points.contains(&Point { turn, count }), "turn {turn}");
        }
    }

    #[test]
    fn the_marks_are_round_turns_inside_the_run() {
        let marks = |first, turns| Chart::new(first, turns).marked_turns().collect::<Vec<_>>();
        assert_eq!(marks(7, 0), [7]);
        assert_eq!(marks(7, 24), [10, 15, 20, 25, 30]);
        assert_eq!(marks(0, u64::MAX), [0, 5, 10, 15].map(|mark| mark * 10u64.pow(18)));
        assert_eq!(marks(u64::MAX - 2, 2), [u64::MAX - 2, u64::MAX - 1, u64::MAX]);
    }

    #[test]
    fn turns_too_large_for_a_float_still_spread_over_the_axis() {
        let chart = Chart::new(u64::MAX - 2, 2);
        assert_eq!([2, 1, 0].map(|left| chart.x(u64::MAX - left)), [LEFT, (LEFT + RIGHT) / 2.0, RIGHT]);
    }
}
