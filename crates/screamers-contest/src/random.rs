//! Random cases. The cases of a seed never change between releases.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::case::{Case, SHEEP, SOIL, WOLF};

const ANY_SIDE: RangeInclusive<usize> = 1..=Case::MAX_SIDE;

pub(super) struct RandomCases(Pcg32);

impl RandomCases {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// Returns the next random case, which has this number. Four kinds of case alternate, so even a few cases have them
    /// all.
    pub(super) fn numbered(&mut self, number: usize) -> Case {
        // The cases with even numbers go through every number of turns from 1 to 100, because 37 and 100 are coprime.
        let turns = Case::MAX_TURNS - (number / 2 % 100 * 37) as u64 % Case::MAX_TURNS;
        match number % 4 {
            0 => {
                let shape = self.shape(8..=Case::MAX_SIDE);
                let grazing = self.pick(0..=15);
                self.hunt(turns, shape, grazing)
            }
            1 => self.crowd(1..=6, 30),
            2 => {
                let shape = self.shape(ANY_SIDE);
                let sheep = self.pick(5..=40);
                let wolves = self.pick(0..=6);
                self.scatter(turns, shape, sheep, wolves)
            }
            _ => self.crowd(ANY_SIDE, 25),
        }
    }

    /// Returns a case of any density. Crowds die out early, so more than `most_turns` turns would test nothing new.
    pub(super) fn crowd(&mut self, sides: RangeInclusive<usize>, most_turns: usize) -> Case {
        let turns = self.pick(1..=most_turns);
        let shape = self.shape(sides);
        let sheep = self.pick(5..=80);
        let wolves = self.pick(0..=(100 - sheep).min(40));
        self.scatter(turns as u64, shape, sheep, wolves)
    }

    /// Returns a case with about these percentages of sheep and wolves.
    pub(super) fn scatter(&mut self, turns: u64, (rows, columns): (usize, usize), sheep: usize, wolves: usize) -> Case {
        let mut tile = || match self.pick(0..=99) {
            draw if draw < sheep => SHEEP,
            draw if draw < sheep + wolves => WOLF,
            _ => SOIL,
        };
        Case { turns, grid: (0..rows).map(|_| (0..columns).map(|_| tile()).collect()).collect() }
    }

    /// Returns a case with `grazing` per cent of sheep, and one or two wolves that live long because further sheep are
    /// placed in their way. In a purely random grid, few wolves do.
    pub(super) fn hunt(&mut self, turns: u64, (rows, columns): (usize, usize), grazing: usize) -> Case {
        let mut case = self.scatter(turns, (rows, columns), grazing, 0);
        for _ in 0..self.pick(1..=2) {
            let (row, column) = (self.pick(0..=rows - 1), self.pick(0..=columns - 1));
            case.grid[row][column] = WOLF;
            // `prey` returns the tile on which a sheep must start to meet this wolf in the given turn.
            let prey = |turn: usize| ((row + rows - turn % rows) % rows, (column + turn) % columns);
            let mut last_meal = 0;
            while last_meal + 10 <= turns as usize {
                let latest = last_meal + self.pick(8..=10);
                // Sheep that follow each other closely starve, so the meal is chosen to come from the emptiest column.
                let flock = |turn: &usize| case.grid.iter().filter(|line| line[prey(*turn).1] == SHEEP).count();
                last_meal = (last_meal + 5..=latest).rev().min_by_key(flock).unwrap_or(latest);
                let (row, column) = prey(last_meal);
                if case.grid[row][column] == SOIL {
                    case.grid[row][column] = SHEEP;
                }
            }
        }
        case
    }

    fn shape(&mut self, sides: RangeInclusive<usize>) -> (usize, usize) {
        (self.pick(sides.clone()), self.pick(sides))
    }

    fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }
}
