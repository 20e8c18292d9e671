//! Writes a snapshot. The loops over tiles are free of branches, so that they compile to vector code.

use std::io::{self, Write};

use super::{END, SIGNATURE, VERSION, digits};
use crate::World;

pub(crate) fn write(world: &World, writer: &mut dyn Write) -> io::Result<()> {
    let (rows, columns, turn, rules) = (world.rows(), world.columns(), world.turn(), world.rules());
    let (regrowth, sheep_life, wolf_life) = (rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation());
    let opening = format!(
        "{SIGNATURE} {VERSION}\nrows {rows}\ncolumns {columns}\nturn {turn}\n\
         regrowth {regrowth}\nsheep-starvation {sheep_life}\nwolf-starvation {wolf_life}\n"
    );
    writer.write_all(opening.as_bytes())?;

    let (mut line, mut layers) = (Vec::new(), [const { Vec::new() }; 4]);
    for row in 0..rows {
        world.get_row(row, &mut layers);
        let [animals, ground, timers, hunger] = &layers;
        line.clear();
        line.extend_from_slice(animals);
        line.push(b' ');
        line.extend_from_slice(ground);
        for numbers in [timers, hunger] {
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
fn hex(digit: u8) -> u8 {
    digit.wrapping_add(if digit < 10 { b'0' } else { b'a' - 10 })
}
