//! `nuts completions`.

use std::process::ExitCode;

use clap_complete::Shell;
use command_io::Output;

const EXAMPLES: &str = "\
Examples:
  nuts completions bash > ~/.local/share/bash-completion/completions/nuts
  nuts completions fish > ~/.config/fish/completions/nuts.fish";

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self, mut command: clap::Command) -> anyhow::Result<ExitCode> {
        // The script goes into memory first, because clap_complete panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "nuts", &mut script);
        Output::save(None, script)?;
        Ok(ExitCode::SUCCESS)
    }
}
