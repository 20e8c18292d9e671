//! `screamers trace`

use std::path::PathBuf;

use screamers_core::Problem;
use screamers_view::write_trace;

use crate::world_args::WorldArgs;

const EXAMPLES: &str = r#"Each line is one event: sheep_eaten, grass_eaten, sheep_starved, wolf_starved or grass_grew.
A death names the ground that its carcass replaced:
  {"turn":1,"event":"sheep_eaten","row":0,"column":1,"ground":"soil"}

Examples:
  screamers trace grid.in                      Everything that happens
  screamers trace grid.in | grep starved       Who starved, when and where"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Write to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    world: WorldArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Problem { turns, world } = self.world.load()?;
        let mut out = self
            .world
            .source
            .files()
            .create(if self.output.is_some() { "-o" } else { "the trace" }, self.output.as_deref())?;
        write_trace(world, turns, &mut out)?;
        Ok(out.finish()?)
    }
}
