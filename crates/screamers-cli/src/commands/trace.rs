//! `screamers trace`

use std::ops::BitOr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use screamers_core::{EventKinds, Problem};
use screamers_view::write_trace;

use crate::output_args::OutputArgs;
use crate::progress::DelayedBar;
use crate::world_args::WorldArgs;

const EXAMPLES: &str = r#"Each line is one event. A death names the ground that its carcass replaced:
  {"turn":1,"event":"sheep_eaten","row":0,"column":1,"ground":"soil"}

Examples:
  screamers trace grid.in                              Everything that happens
  screamers trace grid.in --only deaths --turns 50     Who dies in the first 50 turns
  screamers trace grid.in --only sheep_starved,wolf_starved -o starved.jsonl"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print only these kinds of event, separated by commas
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = kinds_parser())]
    only: Vec<EventKinds>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    world: WorldArgs,
}

fn kinds_parser() -> impl TypedValueParser<Value = EventKinds> {
    PossibleValuesParser::new(EventKinds::ALL.names().chain(["deaths"]))
        .try_map(|name| EventKinds::from_name(&name).ok_or("no such kind"))
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Problem { turns, world } = self.world.load()?;
        let mut out = self.output.open(&mut self.world.source.files(), "the trace")?;
        let kinds = self.only.into_iter().reduce(BitOr::bitor).unwrap_or(EventKinds::ALL);
        // Even a piped stdout may end up on the terminal, where a progress bar would get between its lines.
        let mut bar = DelayedBar::new(turns, "turns").hidden_if(out.is_stdout());
        write_trace(world, turns, kinds, &mut out, move |done| bar.set(done))?;
        Ok(out.finish()?)
    }
}
