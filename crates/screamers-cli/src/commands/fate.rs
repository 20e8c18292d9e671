//! `screamers fate`

use std::io::Write;
use std::ops::ControlFlow;

use screamers_core::Fate;
use screamers_view::{FATE_FIELDS, describe_fate, fate_values};

use crate::progress;
use crate::source_args::SourceArgs;

const EXAMPLES: &str = "\
It needs no header, and ignores a header's turns. A lap has a turn for each row.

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
        let world = self.source.read()?.1.world;
        let mut out = self.source.files().create("the fate", None)?;
        let mut bar = progress::late_bar(world.columns() as u64, "columns settled");
        let fate = world.fate_with(move |progress| {
            bar(progress.settled_columns as u64, None);
            ControlFlow::Continue(())
        })?;
        writeln!(out, "{}", if self.json { json(&fate) } else { describe_fate(&fate, world.rows()).join("\n") })?;
        Ok(out.finish()?)
    }
}

fn json(fate: &Fate) -> String {
    let value = |value: Option<u64>| value.map_or("null".to_owned(), |value| value.to_string());
    let members = FATE_FIELDS.into_iter().zip(fate_values(fate).map(value));
    format!("{{{}}}", members.map(|(key, value)| format!(r#""{key}":{value}"#)).collect::<Vec<_>>().join(","))
}
