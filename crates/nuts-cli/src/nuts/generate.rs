//! `nuts gen`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use command_io::{Output, count_in, parse_count, seed_or_pick};
use nuts_arena::Shape;
use nuts_core::{Family, Position};

const EXAMPLES: &str = "\
Examples:
  nuts gen --seed 1                              A board like those of the contest's finals
  nuts gen --family maze -o maze.txt
  nuts gen --side 101 --nuts 1000 --squirrels 4";

/// Generate a board, as a position file with the squirrels on the centre
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    shape: ShapeArgs,
    /// The number of squirrels
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_in::<usize>(1..=Position::MAX_SQUIRRELS as u64))]
    squirrels: usize,
    /// The same seed gives the same board [default: a fresh one, named on stderr]
    #[arg(long, value_name = "S", value_parser = parse_count)]
    seed: Option<u64>,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE", value_parser = command_io::text_path("nuts render"))]
    output: Option<PathBuf>,
}

/// The options of every command that generates boards.
#[derive(clap::Args)]
pub(crate) struct ShapeArgs {
    /// Squares along a side: odd, from 3 to 1001
    #[arg(long, visible_alias = "size", value_name = "N", default_value_t = 25)]
    #[arg(value_parser = count_in::<u16>(0..=u16::MAX.into()))]
    side: u16,
    /// The pattern of the nuts
    #[arg(long, value_name = "NAME", default_value_t = Family::Uniform, value_parser = family_parser())]
    family: Family,
    /// The number of nuts, up to half the squares [default: what the pattern gives]
    #[arg(long, value_name = "N", value_parser = count_in::<usize>(0..=u32::MAX.into()))]
    nuts: Option<usize>,
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.iter().map(|family| family.name())).try_map(|name| name.parse::<Family>())
}

impl ShapeArgs {
    pub(crate) fn load(&self) -> Shape {
        Shape { side: self.side, family: self.family, nuts: self.nuts }
    }
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let board = self.shape.load().generate(seed_or_pick(self.seed))?;
        let centre = board.centre();
        let position = Position::new(board, centre, (1..self.squirrels).map(|_| centre))?;
        Ok(Output::save(self.output.as_deref(), position.to_string())?)
    }
}
