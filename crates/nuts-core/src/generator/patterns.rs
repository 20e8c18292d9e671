//! Draws the pattern of each family. A seed must give the same board in every release, so no pattern may change, and
//! nor may the order in which it draws random numbers.

use std::ops::RangeInclusive;

use crate::rng::Rng;
use crate::{Family, Square};

/// Returns the test of whether a square is in the pattern.
pub(super) fn draw(family: Family, side: u16, rng: &mut Rng) -> impl Fn(Square) -> bool + use<> {
    let mut pen = Pen { side: side.into(), marks: vec![false; usize::from(side).pow(2)], rng };
    match family {
        Family::Uniform => pen.fill(20, |_, _| true),
        Family::Clusters => pen.clusters(),
        Family::Corners => pen.corners(),
        Family::Frames => pen.frames(),
        Family::Lattice => pen.lattice(),
        Family::Letters => pen.letters(),
        Family::Maze => pen.maze(),
        Family::Rings => pen.rings(),
    }
    move |square| pen.marks[usize::from(square.x) * usize::from(side) + usize::from(square.y)]
}

struct Pen<'a> {
    side: i32,
    /// Whether each square is in the pattern, column by column.
    marks: Vec<bool>,
    rng: &'a mut Rng,
}

impl Pen<'_> {
    fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.rng.below((range.end() - range.start() + 1) as usize) as i32
    }

    fn set(&mut self, x: i32, y: i32, mark: bool) {
        if (0..self.side).contains(&x) && (0..self.side).contains(&y) {
            self.marks[(x * self.side + y) as usize] = mark;
        }
    }

    /// Marks about `percent` of the squares that are `inside`.
    fn fill(&mut self, percent: i32, inside: impl Fn(i32, i32) -> bool) {
        for x in 0..self.side {
            for y in 0..self.side {
                if inside(x, y) && self.roll(1..=100) <= percent {
                    self.set(x, y, true);
                }
            }
        }
    }

    /// Marks about `percent` of the squares within `radius` of a random point, except for those within the radius
    /// `hole`.
    fn circle(&mut self, percent: i32, hole: Option<i32>, radius: i32) {
        let margin = radius.min(self.side / 2);
        let [a, b] = [(); 2].map(|()| self.roll(margin..=self.side - 1 - margin));
        let within = |x: i32, y: i32, radius: i32| (x - a).pow(2) + (y - b).pow(2) <= radius * (radius + 1);
        self.fill(percent, |x, y| within(x, y, radius) && !hole.is_some_and(|hole| within(x, y, hole)));
    }

    fn clusters(&mut self) {
        for _ in 0..self.roll(6..=9) {
            let radius = self.roll(self.side / 12..=self.side / 7);
            self.circle(75, None, radius);
        }
    }

    fn rings(&mut self) {
        for _ in 0..self.roll(6..=9) {
            let radius = self.roll(self.side / 10..=self.side / 4).max(1);
            self.circle(100, Some(radius - 1), radius);
        }
    }

    fn corners(&mut self) {
        let side = self.side;
        let reach = self.roll(side / 6..=side / 4);
        let near_edge = |at: i32| at.min(side - 1 - at) < reach;
        self.fill(75, |x, y| near_edge(x) && near_edge(y));
        self.fill(1, |_, _| true);
    }

    fn frames(&mut self) {
        let middle = self.side / 2;
        let gap = self.roll(3..=4);
        self.fill(85, |x, y| (middle - (x - middle).abs().max((y - middle).abs())) % gap == 0);
    }

    fn lattice(&mut self) {
        let period = self.roll(5..=7);
        let slant = self.roll(2..=period - 2);
        let shift = self.roll(0..=period - 1);
        self.fill(90, |x, y| (x + slant * y) % period == shift);
    }

    fn letters(&mut self) {
        // These are the strokes of a seven-segment display, each given by its two ends. A letter has a bit for each
        // stroke.
        const STROKES: [[i32; 4]; 7] =
            [[0, 6, 4, 6], [4, 3, 4, 6], [4, 0, 4, 3], [0, 0, 4, 0], [0, 0, 0, 3], [0, 3, 0, 6], [0, 3, 4, 3]];
        const ACEFHJLOPSU: [u8; 11] = [0x77, 0x39, 0x79, 0x71, 0x76, 0x1e, 0x38, 0x3f, 0x73, 0x6d, 0x3e];
        for left in (1..self.side).step_by(6) {
            for bottom in (1..self.side).step_by(8) {
                let letter = self.rng.pick(&ACEFHJLOPSU);
                for (_, [x0, y0, x1, y1]) in STROKES.into_iter().enumerate().filter(|(bit, _)| letter >> bit & 1 == 1) {
                    (x0..=x1).for_each(|x| (y0..=y1).for_each(|y| self.set(left + x, bottom + y, true)));
                }
            }
        }
    }

    /// Draws walls around rooms of two by two squares, and opens doors between them by a depth-first walk.
    fn maze(&mut self) {
        self.fill(100, |x, y| x % 3 == 0 || y % 3 == 0);
        let rooms = (self.side + 1) / 3;
        let mut seen = vec![false; (rooms * rooms) as usize];
        let mut trail = vec![(0, 0)];
        while let Some(&(x, y)) = trail.last() {
            seen[(x * rooms + y) as usize] = true;
            let mut doors = vec![(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            doors.retain(|(x, y)| (0..rooms).contains(x) && (0..rooms).contains(y) && !seen[(x * rooms + y) as usize]);
            if doors.is_empty() {
                trail.pop();
                continue;
            }
            let next = self.rng.pick(&doors);
            let both_rooms = |a: i32, b: i32| 3 * a.min(b) + 1..=3 * a.max(b) + 2;
            both_rooms(x, next.0).for_each(|x| both_rooms(y, next.1).for_each(|y| self.set(x, y, false)));
            trail.push(next);
        }
    }
}
