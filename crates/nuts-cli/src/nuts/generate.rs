//! `nuts gen`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use command_io::{Output, seed_or_pick};
use nuts_core::{Family, GenerateError, Generator, Position};

const EXAMPLES: &str = "\
Examples:
  nuts gen --seed 1                              A board like those of the contest's finals
  nuts gen --family maze -o maze.txt
  nuts gen --side 101 --nuts 1000 --squirrels 4";

/// Generate a board, as a protocol file with the squirrels on the centre
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    shape: Shape,
    /// The number of squirrels
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=Position::MAX_SQUIRRELS as i64))]
    squirrels: u16,
    /// The same seed gives the same board [default: a fresh one, named on stderr]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// The options of every command that generates boards.
#[derive(clap::Args)]
pub(crate) struct Shape {
    /// Squares along a side: odd, from 3 to 1001
    #[arg(long, visible_alias = "size", value_name = "N", default_value_t = 25)]
    side: u16,
    /// The pattern of the nuts
    #[arg(long, value_name = "NAME", default_value_t = Family::Uniform, value_parser = family_parser())]
    family: Family,
    /// The number of nuts, up to half the squares [default: what the pattern gives]
    #[arg(long, value_name = "N")]
    nuts: Option<usize>,
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.iter().map(|family| family.name())).try_map(|name| name.parse::<Family>())
}

impl Shape {
    pub(crate) fn generate(&self, seed: u64) -> Result<nuts_core::Board, GenerateError> {
        let generator = Generator::new().side(self.side).family(self.family);
        self.nuts.map_or(generator, |nuts| generator.nuts(nuts)).generate(seed)
    }
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let board = self.shape.generate(seed_or_pick(self.seed))?;
        let centre = board.centre();
        let position = Position::new(board, centre, (1..self.squirrels).map(|_| centre))?;
        Output::save(self.output.as_deref(), position.to_string())?;
        Ok(ExitCode::SUCCESS)
    }
}
