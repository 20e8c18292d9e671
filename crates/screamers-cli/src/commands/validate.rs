//! `screamers validate`

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use command_io::{Files, Input, Output, printable};
use screamers_contest::Case;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 when every file is valid, 1 when one is not, 2 when one cannot be read.

Examples:
  screamers validate tests/*.in
  screamers gen --seed 1 | screamers validate")]
pub(crate) struct Args {
    /// The inputs to check; - is stdin
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        // This fails if stdout is redirected into one of the files, which the report would then damage.
        Files::new().inputs(&self.files).create("the report", None)?;
        let mut all_valid = true;
        let mut unreadable = Vec::new();
        for path in &self.files {
            let line = match read(path).map(|(name, bytes)| (name, Case::validate(&bytes))) {
                Ok((name, Ok(_))) => format!("{name}: valid\n"),
                Ok((name, Err(error))) => {
                    all_valid = false;
                    format!("{name}, {error}\n")
                }
                Err(error) => {
                    unreadable.push(format!("{error:#}"));
                    continue;
                }
            };
            Output::create(None)?.finish_with(printable(&line))?;
        }
        ensure!(unreadable.is_empty(), unreadable.join("\n       "));
        Ok(ExitCode::from(u8::from(!all_valid)))
    }
}

fn read(path: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let Input { name, bytes } = Input::open(Some(path))?;
    let mut start = Vec::new();
    bytes.take(Case::DECIDING_BYTES).read_to_end(&mut start).with_context(|| format!("cannot read {name}"))?;
    Ok((name, start))
}
