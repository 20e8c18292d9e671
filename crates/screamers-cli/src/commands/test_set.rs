//! `screamers tests`

use std::path::PathBuf;
use std::process::ExitCode;

use command_io::{INTERRUPTED, defer_interrupt, note};
use screamers_contest::{self as contest, TestSet, TestSetError};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  screamers tests test --layout oj && oj test -c ./solution
  screamers tests problem --layout kattis --seed 7")]
pub(crate) struct Args {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The judging system that will read the files
    #[arg(long, default_value = "oj")]
    layout: Layout,
    /// Random cases to add to the samples, the rule cases and the extremes
    #[arg(long, value_name = "N", default_value_t = 40)]
    cases: usize,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out
    Oj,
    /// NAME.in and NAME.ans in data/sample and data/secret; set the checker to case_sensitive
    Kattis,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let layout = match self.layout {
            Layout::Oj => contest::Layout::Oj,
            Layout::Kattis => contest::Layout::Kattis,
        };
        let count = match (TestSet { layout, seed: self.seed, random_cases: self.cases })
            .write(&self.folder, defer_interrupt())
        {
            Err(TestSetError::Cancelled) => return Ok(ExitCode::from(INTERRUPTED)),
            result => result?,
        };
        note(format_args!("wrote {count} cases to {}", self.folder.display()));
        Ok(ExitCode::SUCCESS)
    }
}
