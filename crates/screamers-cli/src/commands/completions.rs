//! `screamers completions`

use clap_complete::Shell;
use command_io::Output;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  screamers completions bash > ~/.local/share/bash-completion/completions/screamers"
)]
pub(crate) struct Args {
    /// The shell that will read them
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self, mut command: clap::Command) -> anyhow::Result<()> {
        // The script goes into memory first, because the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "screamers", &mut script);
        Ok(Output::save(None, script)?)
    }
}
