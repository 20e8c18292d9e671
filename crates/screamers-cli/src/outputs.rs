//! What `-o` and `--plot` mean in every command that has them.

use std::path::Path;

use anyhow::ensure;
use command_io::{Files, Output};

/// Opens the file of `-o`, or else stdout, which errors then call by its `content`, such as `the table`.
pub(crate) fn open_main(files: &mut Files, path: Option<&Path>, content: &str) -> anyhow::Result<Output> {
    files.create(if path.is_some() { "-o" } else { content }, path)
}

pub(crate) fn check_plot(plot: Option<&Path>, table: Option<&Path>) -> anyhow::Result<()> {
    let Some(path) = plot else { return Ok(()) };
    ensure!(
        !(Output::means_stdout(Some(path)) && Output::means_stdout(table)),
        "the table and --plot cannot both go to stdout: name a file that ends in .svg, or give -o"
    );
    // A name with no extension may be a device's.
    let is_svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
    ensure!(is_svg, "cannot draw the chart in {}: name a file that ends in .svg", path.display());
    Ok(())
}
