//! `nuts solve`.

use std::io::Write;
use std::path::PathBuf;

use command_io::{Files, count_in, note};
use nuts_core::{Mode, Solver};

const EXAMPLES: &str = "\
Examples:
  nuts solve board.txt                        The length, then each move's x,y
  nuts solve board.txt --effort 1000 --seed 2 Search ten times as long
  nuts gen --seed 1 | nuts solve | head -n 1  Only the length";

/// Find the shortest solo route through every nut
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A position file [default: stdin]
    file: Option<PathBuf>,
    /// How long to search, as a percentage of the default; 0 always goes to a nearest nut
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_EFFORT)]
    #[arg(value_parser = count_in::<u32>(0..=u32::MAX.into()))]
    effort: u32,
    /// The seed of the search
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = command_io::parse_count)]
    seed: u64,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE", value_parser = command_io::text_path("nuts render"))]
    output: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let position = nuts_cli::read_position(self.file.as_deref())?;
        let mut output = Files::new().input(self.file.as_deref()).create("the route", self.output.as_deref())?;
        if position.mode() == Mode::Multi {
            note("rivals are ignored: this is the solo route from YOU");
        }
        let route = Solver::new().effort(self.effort).seed(self.seed).solve(&position);
        writeln!(output, "{}", route.len())?;
        for square in route {
            writeln!(output, "{square}")?;
        }
        Ok(output.finish()?)
    }
}
