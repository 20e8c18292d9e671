//! The census of a run as an SVG chart.

use std::cmp::Reverse;
use std::fmt;

use itertools::Itertools;
use screamers_core::{Census, World};

use crate::svg::{self, HEIGHT, LEFT, RIGHT, round_step};

const PANEL_HEIGHT: f64 = 120.0;
/// The name, the colour and the top edge of each panel. Each has its own scale, because sheep and grass often outnumber
/// the wolves a hundred times.
const PANELS: [(&str, &str, f64); 3] =
    [("sheep", "#1f6fb5", 30.0), ("wolves", "#b3381f", 195.0), ("grass", "#4c9438", 360.0)];
/// A line is thinned when it has more points than this. Thinning leaves about two for each column of pixels.
const MOST_POINTS: usize = 8 * (RIGHT - LEFT) as usize;

/// An SVG chart of the sheep, the wolves and the tiles of grass over the turns.
///
/// `Display` writes the SVG file, so `to_string` returns it. Each of the three counts has a panel with its own scale.
///
/// A chart need not know the length of its run, and its size does not grow with the run. Where many turns share a
/// column of pixels, it keeps their lowest and their highest count, so that a brief peak or dip still shows.
///
/// ```
/// use screamers_view::Chart;
///
/// let mut world = screamers_core::Generator::new(50, 50).generate()?;
/// let mut chart = Chart::new();
/// for _ in 0..=100 {
///     chart.add(&world);
///     world.tick();
/// }
/// assert!(chart.to_string().contains("<title>Sheep, wolves and grass, turns 0 to 100</title>"));
/// # Ok::<(), screamers_core::GenerateError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// A line for each of the `PANELS`. All three always keep their first and their last point.
    lines: [Vec<Point>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    turn: u64,
    count: u64,
}

/// The horizontal axis, which runs from the first turn that was added to the last.
#[derive(Clone, Copy)]
struct TurnAxis {
    first: u64,
    last: u64,
}

impl Chart {
    /// Returns an empty chart.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the census of `world` at the world's own [`turn`](World::turn). The turns may be any distance apart.
    ///
    /// A world whose turn is before that of the last one added is left out. So use a new chart for each run, and for a
    /// world whose turn you have set back.
    pub fn add(&mut self, world: &World) {
        let Census { sheep, wolves, grass, .. } = world.census();
        self.add_counts(world.turn(), [sheep, wolves, grass].map(|count| count as u64));
    }

    /// Adds the counts of sheep, wolves and grass, for a caller that has already taken the census.
    pub(crate) fn add_counts(&mut self, turn: u64, counts: [u64; 3]) {
        if turn < self.axis().last {
            return;
        }
        for (line, count) in self.lines.iter_mut().zip(counts) {
            line.push(Point { turn, count });
            if line.len() > MOST_POINTS {
                *line = thinned(line);
            }
        }
    }

    fn axis(&self) -> TurnAxis {
        TurnAxis::of(&self.lines[0])
    }
}

/// Returns the first and the last point of a line, and the lowest and the highest in each column of pixels.
fn thinned(line: &[Point]) -> Vec<Point> {
    let [first, middle @ .., last] = line else { return line.to_vec() };
    let axis = TurnAxis::of(line);
    let mut kept = vec![*first];
    for column in middle.chunk_by(|one, next| axis.x(one.turn).ceil() == axis.x(next.turn).ceil()) {
        let lowest = column.iter().position_min_by_key(|point| point.count);
        let highest = column.iter().position_min_by_key(|point| Reverse(point.count));
        kept.extend(lowest.into_iter().chain(highest).sorted().dedup().map(|index| column[index]));
    }
    kept.push(*last);
    kept
}

impl TurnAxis {
    fn of(line: &[Point]) -> Self {
        let turn = |point: Option<&Point>| point.map_or(0, |point| point.turn);
        Self { first: turn(line.first()), last: turn(line.last()) }
    }

    fn span(self) -> u64 {
        (self.last - self.first).max(1)
    }

    fn x(self, turn: u64) -> f64 {
        // Turns are subtracted as integers, because large turns that are close together would round to the same float.
        LEFT + (RIGHT - LEFT) * (turn - self.first) as f64 / self.span() as f64
    }

    /// Returns the turns that get a label: round numbers, and fewer of them when they are long.
    fn marks(self) -> impl Iterator<Item = u64> {
        let step = round_step(self.span(), if self.last < 10_000_000 { 10 } else { 4 });
        (self.first.div_ceil(step)..=self.last / step).map(move |mark| mark * step)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TurnAxis { first, last } = self.axis();
        svg::page(f, &format!("Sheep, wolves and grass, turns {first} to {last}"), |f| {
            for (panel, line) in PANELS.into_iter().zip(&self.lines) {
                draw_panel(f, panel, &thinned(line))?;
            }
            svg::text(f, ((LEFT + RIGHT) / 2.0, HEIGHT - 18.0), "middle", "turn")
        })
    }
}

fn draw_panel(f: &mut fmt::Formatter<'_>, (name, colour, top): (&str, &str, f64), line: &[Point]) -> fmt::Result {
    let axis = TurnAxis::of(line);
    let bottom = top + PANEL_HEIGHT;
    let highest = line.iter().map(|point| point.count).fold(1, u64::max);
    let step = round_step(highest, 5);
    let steps = highest.div_ceil(step);
    let y = |count: u64| bottom - PANEL_HEIGHT * count as f64 / (steps * step) as f64;

    let levels = (0..=steps).map(|level| (y(level * step), level * step));
    svg::axes(f, (top, bottom), name, levels, axis.marks().map(|turn| (axis.x(turn), turn)))?;

    let stroke = format!(r#"fill="none" stroke-width="2" stroke="{colour}""#);
    let points = line.iter().map(|point| format!("{:.1},{:.1} ", axis.x(point.turn), y(point.count))).join("");
    writeln!(f, r#"<polyline id="{name}" {stroke} points="{points}"/>"#)?;
    // A line of one point would be invisible.
    if let [only] = line {
        writeln!(f, r#"<circle cx="{LEFT}" cy="{:.1}" r="4" {stroke}/>"#, y(only.count))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_few_points_but_its_ends_and_every_peak() {
        let mut chart = Chart::new();
        for turn in 7..=100_007 {
            let sheep = match turn {
                8 | 54_321 | 100_005 => 9,
                9 | 54_322 | 100_006 => 0,
                _ => 1 + turn % 2,
            };
            chart.add_counts(turn, [sheep, 0, 0]);
            assert!(chart.lines[0].len() <= MOST_POINTS);
        }
        let points = thinned(&chart.lines[0]);
        assert!(points.len() <= 2 * (RIGHT - LEFT) as usize + 2, "{}", points.len());
        for (turn, count) in [(7, 2), (8, 9), (9, 0), (54_321, 9), (54_322, 0), (100_006, 0), (100_007, 2)] {
            assert!(points.contains(&Point { turn, count }), "turn {turn}");
        }
    }

    #[test]
    fn an_earlier_turn_is_left_out_and_a_repeated_turn_does_not_grow_the_chart() {
        let mut chart = Chart::new();
        [5, 9, 8, 0, 9, 12].into_iter().for_each(|turn| chart.add_counts(turn, [1, 2, 3]));
        assert!(chart.lines.iter().all(|line| line.iter().map(|point| point.turn).eq([5, 9, 9, 12])));
        (0..20_000).for_each(|count| chart.add_counts(12, [count; 3]));
        assert!(chart.lines[0].len() <= MOST_POINTS);
    }

    #[test]
    fn an_empty_chart_has_axes_and_no_points() {
        let svg = Chart::new().to_string();
        assert!(svg.matches(r#"points="""#).count() == 3 && !svg.contains("NaN"), "{svg}");
    }

    #[test]
    fn the_marks_are_round_turns_inside_the_run() {
        let marks = |first, last| TurnAxis { first, last }.marks().collect::<Vec<_>>();
        assert_eq!(marks(7, 7), [7]);
        assert_eq!(marks(7, 31), [10, 15, 20, 25, 30]);
        assert_eq!(marks(0, u64::MAX), [0, 5, 10, 15].map(|mark| mark * 10u64.pow(18)));
        assert_eq!(marks(u64::MAX - 2, u64::MAX), [u64::MAX - 2, u64::MAX - 1, u64::MAX]);
    }

    #[test]
    fn turns_too_large_for_a_float_still_spread_over_the_axis() {
        let axis = TurnAxis { first: u64::MAX - 2, last: u64::MAX };
        assert_eq!([2, 1, 0].map(|left| axis.x(u64::MAX - left)), [LEFT, (LEFT + RIGHT) / 2.0, RIGHT]);
    }
}
