//! `-o` and `--plot`.

use std::path::PathBuf;

use anyhow::ensure;
use command_io::{Files, Output, text_path};

#[derive(clap::Args)]
pub(crate) struct OutputArgs {
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE", value_parser = text_path("screamers render"))]
    pub(crate) output: Option<PathBuf>,
}

impl OutputArgs {
    /// Opens the file of `-o`, or else stdout. Errors about stdout describe it by its `content`, such as `the table`.
    pub(crate) fn open(&self, files: &mut Files, content: &str) -> anyhow::Result<Output> {
        files.create(if self.output.is_some() { "-o" } else { content }, self.output.as_deref())
    }
}

#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.value_parser(text_path("--plot"))))]
pub(crate) struct TableArgs {
    #[command(flatten)]
    table: OutputArgs,
    /// Also draw the table as a chart
    #[arg(long, value_name = "FILE.svg")]
    pub(crate) plot: Option<PathBuf>,
}

impl TableArgs {
    /// Opens the outputs of the table and of its chart.
    pub(crate) fn open(&self, mut files: Files) -> anyhow::Result<(Output, Option<Output>)> {
        let table = self.table.open(&mut files, "the table")?;
        let Some(path) = &self.plot else { return Ok((table, None)) };
        ensure!(
            !(table.is_stdout() && Output::means_stdout(Some(path))),
            "the table and --plot cannot both go to stdout: name a file that ends in .svg, or give -o"
        );
        // A name with no extension is allowed, because it may be a device such as `/dev/null`.
        let is_svg = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "cannot draw the chart in {}: name a file that ends in .svg", path.display());
        Ok((table, Some(files.create("--plot", Some(path))?)))
    }
}
