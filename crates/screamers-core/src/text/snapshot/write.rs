//! Writes a snapshot. The loops over tiles are free of branches, so that they compile to vector code.

use std::io::{self, Write};

use super::format::{END, SIGNATURE, VERSION, digits};
use crate::engine::storage::builder::batches;
use crate::layer::Layers;
use crate::{Rules, World};

pub(in crate::text) fn write(world: &World, writer: &mut dyn Write) -> io::Result<()> {
    let rules = world.rules();
    let mut opening = format!("{SIGNATURE} {VERSION}\n");
    opening += &format!("rows {}\ncolumns {}\nturn {}\n", world.rows(), world.columns(), world.turn());
    opening += &format!("regrowth {}\n", rules.regrowth());
    opening += &format!("sheep-starvation {}\n", rules.sheep_starvation());
    opening += &format!("wolf-starvation {}\n", rules.wolf_starvation());
    writer.write_all(opening.as_bytes())?;

    let columns = world.columns();
    let mut lines = Vec::new();
    let mut buffers = Layers::default();
    for batch in batches(world.rows(), columns) {
        let layers = world.get_rows(batch.clone(), &mut buffers);
        lines.clear();
        for row in 0..batch.len() {
            push_line(layers.map(|layer| &layer[row * columns..][..columns]), rules, &mut lines);
        }
        writer.write_all(&lines)?;
    }
    writeln!(writer, "{END}")?;
    writer.flush()
}

fn push_line([animals, ground, timers, hunger]: Layers<&[u8]>, rules: Rules, lines: &mut Vec<u8>) {
    lines.extend_from_slice(animals);
    lines.push(b' ');
    lines.extend_from_slice(ground);
    for numbers in [timers, hunger] {
        lines.push(b' ');
        match digits(rules) {
            1 => lines.extend(numbers.iter().map(|&number| hex(number))),
            _ => lines.extend(numbers.iter().flat_map(|&number| [hex(number / 16), hex(number % 16)])),
        }
    }
    lines.push(b'\n');
}

#[inline(always)]
fn hex(digit: u8) -> u8 {
    digit.wrapping_add(if digit < 10 { b'0' } else { b'a' - 10 })
}
