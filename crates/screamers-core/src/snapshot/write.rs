//! Writes a snapshot. The loops over tiles are free of branches, so that they compile to vector code.

use std::io::{self, Write};

use super::{END, NOBODY, SIGNATURE, VERSION, digits};
use crate::World;
use crate::engine::{RowCounters, with_planes};
use crate::tile::symbol::{CARCASS, GRASS, SHEEP, SOIL, WOLF};

pub(crate) fn write(world: &World, writer: &mut dyn Write) -> io::Result<()> {
    let (rows, columns, turn, rules) = (world.rows(), world.columns(), world.turn(), world.rules());
    let (regrowth, sheep_life, wolf_life) = (rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation());
    let opening = format!(
        "{SIGNATURE} {VERSION}\nrows {rows}\ncolumns {columns}\nturn {turn}\n\
         regrowth {regrowth}\nsheep-starvation {sheep_life}\nwolf-starvation {wolf_life}\n"
    );
    writer.write_all(opening.as_bytes())?;

    let mut counters = RowCounters::new(columns);
    let (mut line, mut hunger) = (Vec::new(), Vec::new());
    for row in 0..rows {
        with_planes!(&world.engine, planes => planes.get_counters(row, &mut counters));
        let animals = || counters.sheep[..columns].iter().zip(&counters.wolves);
        let ground = counters.soil[..columns].iter().zip(&counters.carcass);
        let since_meal = |left: u8, life: u8| pick(left, life.wrapping_sub(left), 0);
        hunger.clear();
        hunger.extend(animals().map(|(&sheep, &wolf)| since_meal(sheep, sheep_life) | since_meal(wolf, wolf_life)));

        line.clear();
        line.extend(animals().map(|(&sheep, &wolf)| pick(sheep, SHEEP, pick(wolf, WOLF, NOBODY))));
        line.push(b' ');
        line.extend(ground.map(|(&soil, &carcass)| pick(soil, SOIL, pick(carcass, CARCASS, GRASS))));
        for numbers in [&counters.soil[..columns], &hunger] {
            line.push(b' ');
            match digits(rules) {
                1 => line.extend(numbers.iter().map(|&number| hex(number))),
                _ => line.extend(numbers.iter().flat_map(|&number| [hex(number / 16), hex(number % 16)])),
            }
        }
        line.push(b'\n');
        writer.write_all(&line)?;
    }
    writeln!(writer, "{END}")?;
    writer.flush()
}

#[inline(always)]
fn pick(counter: u8, running: u8, stopped: u8) -> u8 {
    if counter != 0 { running } else { stopped }
}

#[inline(always)]
fn hex(digit: u8) -> u8 {
    digit.wrapping_add(if digit < 10 { b'0' } else { b'a' - 10 })
}
