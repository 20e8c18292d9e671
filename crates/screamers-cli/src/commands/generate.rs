//! `screamers gen`

use std::io::Write;

use command_io::{Files, count_in, parse_count, parse_share, seed_or_pick};
use screamers_core::{Generator, Problem};

use crate::output_args::OutputArgs;

const EXAMPLES: &str = "\
Examples:
  screamers gen --seed 1                        A problem within the contest's limits
  screamers gen --rows 1000 --columns 1000 --sheep 10% --wolves 0.005 -o large.in";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The world's height
    #[arg(long, value_name = "R", default_value = "20", value_parser = count_in::<usize>(0..=u64::MAX))]
    rows: usize,
    /// The world's width
    #[arg(long, value_name = "C", default_value = "20", value_parser = count_in::<usize>(0..=u64::MAX))]
    columns: usize,
    /// The share of tiles with a sheep, as 0.2 or 20% [default: 15%, or what the wolves leave]
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    sheep: Option<f64>,
    /// The share of tiles with a wolf [default: 2%, or what the sheep leave]
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    wolves: Option<f64>,
    /// The share of the tiles without an animal that start with grass
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = parse_share)]
    grass: f64,
    /// The turns in the header
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = parse_count)]
    turns: u64,
    /// The same seed gives the same world [default: a random one, which is printed on stderr]
    #[arg(long, value_name = "S", value_parser = parse_count)]
    seed: Option<u64>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut output = self.output.open(&mut Files::new(), "the problem")?;
        let generator = Generator::new(self.rows, self.columns).grass(self.grass);
        let generator = self.sheep.map_or(generator, |share| generator.sheep(share));
        let generator = self.wolves.map_or(generator, |share| generator.wolves(share));
        let world = generator.seed(seed_or_pick(self.seed)).generate()?;
        write!(output, "{}", Problem { turns: self.turns, world })?;
        Ok(output.finish()?)
    }
}
