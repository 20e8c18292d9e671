//! A contestant's solution, with a fault for each name among its arguments.
//!
//! The tests build it with `rustc`, so that it is never installed. It shares nothing with the judge's model:
//! it keeps grids and counters where that keeps lists and times.

use std::io::{Read, Write};

#[allow(dead_code, reason = "the tests also use this file as a module")]
fn main() {
    let faults: Vec<String> = std::env::args().skip(1).collect();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    if faults.iter().any(|fault| fault == "24-mb-of-locals") {
        fill_the_stack();
    }
    let output = solve(&input, &|fault| faults.iter().any(|given| given == fault));
    std::io::stdout().write_all(output.as_bytes()).unwrap();
}

#[inline(never)]
fn fill_the_stack() {
    std::hint::black_box(&mut [1_u8; 24_000_000]);
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The hunger of each animal.
    wolf: Option<i32>,
    sheep: Option<i32>,
    grass: bool,
    carcass: bool,
    /// How many more times the grass step must come by.
    wait: i32,
}

/// Plays the game. `has` says which faults to make.
pub(crate) fn solve(input: &str, has: &dyn Fn(&str) -> bool) -> String {
    let words: Vec<&str> = input.split_whitespace().collect();
    let [turns, mut height, mut width] = [0, 1, 2].map(|index| words[index].parse::<usize>().unwrap());
    if has("columns-first") || has("columns-first-by-lines") {
        (height, width) = (width, height);
    }
    let letters: Vec<u8> = match has("columns-first-by-lines") {
        true => (0..height * width).map(|index| words[3 + index / width].as_bytes()[index % width]).collect(),
        false => words[3..].concat().into_bytes(),
    };
    let wait = 3 + off_by(has, "first-grass-early", "first-grass-late");
    let start = |&letter| Cell {
        wolf: (letter == b'W').then_some(0),
        sheep: (letter == b'S').then_some(0),
        wait,
        ..Cell::default()
    };
    let mut cells: Vec<Cell> = letters.iter().map(start).collect();
    if has("room-for-255-animals") {
        let animals = cells.iter_mut().filter(|cell| cell.wolf.or(cell.sheep).is_some());
        animals.skip(255).for_each(|cell| (cell.wolf, cell.sheep) = (None, None));
    }
    let turns = if has("stops-at-turn-99") { turns.min(99) } else { turns };
    let right_until = if has("only-after-turn-75") { 75 } else { 0 };
    for turn in 1..=turns {
        play_turn(&mut cells, width, &|fault| turn > right_until && has(fault));
    }

    let letter = |cell: &Cell| match cell {
        Cell { wolf: None, carcass: true, .. } if has("carcass-over-sheep") => '*',
        Cell { sheep: None, carcass: true, .. } if has("carcass-over-wolf") => '*',
        Cell { grass: true, .. } if has("grass-over-animals") => '#',
        Cell { wolf: Some(_), .. } => 'W',
        Cell { sheep: Some(_), .. } => 'S',
        Cell { carcass: true, .. } => '*',
        Cell { grass: true, .. } => '#',
        _ => '.',
    };
    cells.chunks(width).flat_map(|row| row.iter().map(letter).chain(['\n'])).collect()
}

fn play_turn(cells: &mut [Cell], width: usize, has: &dyn Fn(&str) -> bool) {
    let regrowth = 3 + off_by(has, "regrow-early", "regrow-late") + i32::from(has("regrow-later")) * 2;
    let sheep_limit = 5 + off_by(has, "sheep-starve-early", "sheep-starve-late");
    let wolf_limit = 10 + off_by(has, "wolves-starve-early", "wolves-starve-late");
    let [grows_first, starves_first, ambush, never_fed, no_wrap, rots] = [
        "grass-before-eating",
        "starve-before-eating",
        "wolves-move-first",
        "wolves-never-fed",
        "no-wrap",
        "grass-on-carcass",
    ]
    .map(has);
    let [clean_kill, clean_starving, clean_wolves, sheep_fall_off, shy_on_carcass, spares_the_starving] = [
        "no-carcass-from-kill",
        "no-carcass-from-starving",
        "no-wolf-carcass",
        "no-sheep-wrap",
        "no-kill-on-carcass",
        "no-kill-of-the-starving",
    ]
    .map(has);
    let no_wolf_wrap = no_wrap || has("no-wrap-when-20-wide") && width == 20;

    // Growth that comes after eating passes once in the turn of the meal itself.
    let fresh = i32::from(!grows_first);
    let die = |cell: &mut Cell| (cell.carcass, cell.grass, cell.wait) = (true, false, 3 + fresh);
    let grow = |cell: &mut Cell| {
        cell.wait -= 1;
        if cell.wait == 0 && (rots || !cell.carcass) {
            (cell.grass, cell.carcass) = (true, false);
        }
    };
    let hunt = |cell: &mut Cell| {
        let spared = shy_on_carcass && cell.carcass || spares_the_starving && cell.sheep == Some(sheep_limit);
        if cell.wolf.is_some() && !spared && cell.sheep.take().is_some() {
            cell.wolf = if never_fed { cell.wolf } else { Some(0) };
            if !clean_kill {
                die(cell);
            }
        }
    };
    let starve = |cell: &mut Cell| {
        let wolf = cell.wolf.take_if(|hunger| *hunger >= wolf_limit).is_some();
        let sheep = cell.sheep.take_if(|hunger| *hunger >= sheep_limit).is_some();
        if (sheep || wolf && !clean_wolves) && !clean_starving {
            die(cell);
        }
    };

    let before = cells.to_vec();
    for (index, cell) in cells.iter_mut().enumerate() {
        let (y, x) = (index / width, index % width);
        let west = before[y * width + (x + width - 1) % width].wolf;
        cell.wolf = west.filter(|_| x > 0 || !no_wolf_wrap).map(|hunger| hunger + 1);
        if ambush {
            hunt(cell);
        }
    }
    let before = cells.to_vec();
    for (index, cell) in cells.iter_mut().enumerate() {
        let north = before[(index + before.len() - width) % before.len()].sheep;
        cell.sheep = north.filter(|_| index >= width || !(no_wrap || sheep_fall_off)).map(|hunger| hunger + 1);
        if grows_first {
            grow(cell);
        }
        if starves_first {
            starve(cell);
        }
        hunt(cell);
        if cell.sheep.is_some() && cell.grass {
            (cell.sheep, cell.grass, cell.wait) = (Some(0), false, regrowth + fresh);
        }
        starve(cell);
        if !grows_first {
            grow(cell);
        }
    }
}

fn off_by(has: &dyn Fn(&str) -> bool, early: &str, late: &str) -> i32 {
    i32::from(has(late)) - i32::from(has(early))
}
