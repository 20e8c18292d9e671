//! `screamers fate`

use std::io::Write;

use screamers_core::Fate;
use screamers_view::{FATE_FIELDS, check_last_death, describe_fate, fate_values};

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
        let world = self.source.read()?.world;
        let mut out = self.source.files().create("the fate", None)?;
        let fate = world.fate_with(progress::search(&world))?;
        check_last_death(fate.last_death.filter(|_| self.json))?;
        writeln!(out, "{}", if self.json { json(&fate) } else { describe_fate(&fate, world.rows()).join("\n") })?;
        Ok(out.finish()?)
    }
}

fn json(fate: &Fate) -> String {
    let member = |(key, value): (&str, Option<u64>)| match value {
        Some(value) => format!(r#""{key}":{value}"#),
        None => format!(r#""{key}":null"#),
    };
    let members: Vec<_> = FATE_FIELDS.into_iter().zip(fate_values(fate)).map(member).collect();
    format!("{{{}}}", members.join(","))
}
