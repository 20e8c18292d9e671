//! `screamers fate`

use std::io::Write;

use screamers_view::{FATE_FIELDS, check_last_death, describe_fate, fate_values};
use serde::Serializer;

use crate::progress;
use crate::source_args::SourceArgs;

const EXAMPLES: &str = "\
FILE needs no header, and a header's turns are ignored. A lap is as many turns as the world has rows.

Examples:
  screamers fate grid.in                        Say how the world ends
  screamers fate grid.in --regrowth 6 --json    The same under other rules, for a program";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one JSON object: last_wolf_death, last_death, sheep, carcass and period_laps
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: SourceArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let world = self.source.read()?.world;
        let mut out = self.source.files().create("the fate", None)?;
        let fate = world.fate_with(progress::search(&world))?;
        check_last_death(fate.last_death.filter(|_| self.json))?;
        if self.json {
            serde_json::Serializer::new(&mut out).collect_map(FATE_FIELDS.into_iter().zip(fate_values(&fate)))?;
        } else {
            write!(out, "{}", describe_fate(&fate, world.rows()).join("\n"))?;
        }
        Ok(out.finish_with("\n")?)
    }
}
