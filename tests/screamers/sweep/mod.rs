#[cfg(unix)]
mod faults;
mod plot;
mod table;

use crate::support::{Folder, text};

/// The cells of one column of a table.
fn column<'a>(csv: &'a str, name: &str) -> Vec<&'a str> {
    let place = csv.lines().next().unwrap().split(',').position(|column| column == name).unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(place).unwrap()).collect()
}

/// The stdout and stderr of a command that must succeed.
fn run_with_notes(folder: &Folder, arguments: &str) -> (String, String) {
    let output = folder.command(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (text(output.stdout), text(output.stderr))
}
