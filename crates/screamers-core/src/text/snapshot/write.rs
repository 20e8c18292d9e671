//! Writes a snapshot. The loops over tiles are free of branches, so that they compile to vector code.

use std::io::{self, Write};

use super::format::{END, SIGNATURE, VERSION, digits};
use crate::World;

pub(in crate::text) fn write(world: &World, writer: &mut dyn Write) -> io::Result<()> {
    let rules = world.rules();
    let mut opening = format!("{SIGNATURE} {VERSION}\n");
    opening += &format!("rows {}\ncolumns {}\nturn {}\n", world.rows(), world.columns(), world.turn());
    opening += &format!("regrowth {}\n", rules.regrowth());
    opening += &format!("sheep-starvation {}\n", rules.sheep_starvation());
    opening += &format!("wolf-starvation {}\n", rules.wolf_starvation());
    writer.write_all(opening.as_bytes())?;

    let mut line = Vec::new();
    let mut layers = [const { Vec::new() }; 4];
    for row in 0..world.rows() {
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
