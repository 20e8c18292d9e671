//! Deaths as CSV.

use std::io::{self, Write};

use screamers_core::Death;

/// The columns of a table of deaths. `event` is the name of the cause, and `row` and `column` give the tile of the
/// death.
pub const DEATH_COLUMNS: [&str; 6] = ["turn", "event", "row", "column", "start_row", "start_column"];

/// Writes a header, then a row for each death.
pub fn write_deaths(deaths: &[Death], mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}", DEATH_COLUMNS.join(","))?;
    // A large world has millions of deaths, and `writeln!` would take longer than finding them.
    let mut digits = itoa::Buffer::new();
    let mut line = String::new();
    for death in deaths {
        line.clear();
        line.push_str(digits.format(death.turn));
        line.push(',');
        line.push_str(death.cause.name());
        for number in [death.position.row, death.position.column, death.start.row, death.start.column] {
            line.push(',');
            line.push_str(digits.format(number));
        }
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}
