//! Iterators over all tiles and all animals, row by row.
//!
//! Both fetch the numbers of 64 tiles at once, and then return those tiles one by one.

use std::hint::select_unpredictable;

use super::planes::Planes;
use super::row::FieldRow;
use super::tiles;
use crate::{Animal, Position, Tile};

/// The numbers of 64 tiles, as a word for each binary digit.
#[derive(Clone, Copy, Default)]
struct Numbers([u64; 8]);

impl Numbers {
    /// ORs in the numbers from one word of a row, and returns the tiles on which they are not zero. Sheep and wolves
    /// never share a tile, so one `Numbers` can hold both.
    #[inline(always)]
    fn add(&mut self, row: &FieldRow<&[u64]>, word: usize) -> u64 {
        let mut any = 0;
        // The constant bound lets the compiler unroll the loop.
        for digit in (0..8).take_while(|&digit| digit < row.digits) {
            let bits = row.word(word, digit);
            self.0[digit] |= bits;
            any |= bits;
        }
        any
    }

    /// Returns the number of one tile. Every index here is a constant, so that the words can stay in registers.
    #[inline(always)]
    fn get(&self, bit: usize, digits: usize) -> u8 {
        let pair = |low: usize| ((self.0[low] >> bit & 1) + 2 * (self.0[low + 1] >> bit & 1)) << low;
        (match digits {
            2 => pair(0),
            4 => pair(0) | pair(2),
            _ => pair(0) | pair(2) | pair(4) | pair(6),
        }) as u8
    }
}

pub(crate) struct Tiles<'a> {
    planes: &'a Planes,
    next: Position,
    /// The column at which the fetched tiles end.
    fetched_to: usize,
    timers: Numbers,
    carcasses: u64,
}

impl<'a> Tiles<'a> {
    #[inline]
    pub(crate) fn new(planes: &'a Planes) -> Self {
        Self { planes, next: Position::default(), fetched_to: 0, timers: Numbers::default(), carcasses: 0 }
    }
}

/// Returns the timers and the carcasses of the word that starts at `first`.
fn fetch_ground(planes: &Planes, first: Position) -> (Numbers, u64) {
    let fields = planes.fields();
    let mut timers = Numbers::default();
    timers.add(&fields.soil.row(first.row), first.column / 64);
    (timers, fields.carcass.row(first.row).word(first.column / 64, 0))
}

impl Iterator for Tiles<'_> {
    type Item = (Position, Tile);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.next.column == self.fetched_to {
            if self.next.column == self.planes.columns() {
                if self.next.row + 1 == self.planes.rows() {
                    return None;
                }
                self.next = Position::new(self.next.row + 1, 0);
            }
            (self.timers, self.carcasses) = fetch_ground(self.planes, self.next);
            self.fetched_to = self.planes.columns().min(self.next.column + 64);
        }
        let position = self.next;
        let bit = self.next.column % 64;
        self.next.column += 1;
        let timer = self.timers.get(bit, self.planes.layout.digits().soil);
        Some((position, tiles::tile(timer, self.carcasses >> bit & 1 == 1)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.planes.rows() - self.next.row) * self.planes.columns() - self.next.column;
        (left, Some(left))
    }
}

pub(crate) struct Animals<'a> {
    planes: &'a Planes,
    /// Where the search for the next word with an animal starts.
    unseen: Position,
    word: AnimalWord,
}

/// The animals of up to 64 tiles in one row.
#[derive(Clone, Copy, Default)]
struct AnimalWord {
    first: Position,
    /// The animals that have not been returned yet.
    animals: u64,
    wolves: u64,
    lives: Numbers,
}

impl<'a> Animals<'a> {
    #[inline]
    pub(crate) fn new(planes: &'a Planes) -> Self {
        Self { planes, unseen: Position::default(), word: AnimalWord::default() }
    }
}

/// Returns the first word from `start` on that has an animal.
fn fetch_animals(planes: &Planes, start: Position) -> Option<AnimalWord> {
    let fields = planes.fields();
    let words = planes.columns().div_ceil(64);
    let mut first_word = start.column / 64;
    for row in start.row..planes.rows() {
        let (sheep, wolves) = (fields.sheep.row(row), fields.wolves.row(row));
        for word in first_word..words {
            let mut lives = Numbers::default();
            let wolves = if planes.may_have_wolf(row) { lives.add(&wolves, word) } else { 0 };
            let animals = wolves | lives.add(&sheep, word);
            if animals != 0 {
                return Some(AnimalWord { first: Position::new(row, 64 * word), animals, wolves, lives });
            }
        }
        first_word = 0;
    }
    None
}

impl Iterator for Animals<'_> {
    type Item = (Position, Animal);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.word.animals == 0 {
            self.word = fetch_animals(self.planes, self.unseen)?;
            self.unseen = Position::new(self.word.first.row, self.word.first.column + 64);
        }
        let AnimalWord { first, animals, wolves, lives } = &mut self.word;
        let bit = animals.trailing_zeros() as usize % 64;
        *animals &= *animals - 1;
        let rules = self.planes.rules();
        let life = lives.get(bit, self.planes.layout.digits().wolves);
        // Both kinds are built so that choosing needs no branch. The subtraction can wrap only for the wrong kind.
        let wolf = Animal::Wolf { hunger: rules.wolf_starvation().wrapping_sub(life) };
        let sheep = Animal::Sheep { hunger: rules.sheep_starvation().wrapping_sub(life) };
        Some((Position::new(first.row, first.column + bit), select_unpredictable(*wolves >> bit & 1 == 1, wolf, sheep)))
    }
}
