//! `screamers deaths`

use command_io::{count_in, note};
use screamers_core::Position;
use screamers_view::{check_last_death, write_deaths};

use crate::output_args::OutputArgs;
use crate::progress;
use crate::source_args::SourceArgs;

const EXAMPLES: &str = "\
The columns are turn,event,row,column,start_row,start_column. The start is where the animal stands in FILE. \
FILE needs no header, and a header's turns are ignored.

Examples:
  screamers deaths grid.in -o deaths.csv    Every animal that will ever die
  screamers deaths grid.in --of 4,0         The end of the animal in row 4, column 0";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Only the death of the animal that stands here, counted from 0; no row if it lives for ever
    #[arg(long, value_name = "ROW,COLUMN", allow_hyphen_values = true, value_parser = parse_position)]
    of: Option<Position>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    source: SourceArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let world = self.source.read()?.world;
        let mut table = self.output.open(&mut self.source.files(), "the table")?;
        let deaths = match self.of {
            Some(position) => Vec::from_iter(world.death_of_with(position, progress::search(&world))?),
            None => world.deaths_with(progress::search(&world))?,
        };
        check_last_death(deaths.last().map(|death| death.turn))?;
        if let Some(position) = self.of.filter(|_| deaths.is_empty()) {
            note(format_args!("the sheep in {position} lives for ever"));
        }
        write_deaths(&deaths, &mut table)?;
        Ok(table.finish()?)
    }
}

fn parse_position(text: &str) -> Result<Position, &'static str> {
    let index = |text: &str| count_in(0..=u64::MAX)(text.trim()).ok();
    let position = text.split_once(',').and_then(|(row, column)| Some(Position::new(index(row)?, index(column)?)));
    position.ok_or("expected a row and a column, each counted from 0, such as 4,0")
}
