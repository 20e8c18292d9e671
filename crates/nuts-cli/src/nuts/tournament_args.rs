//! The options that decide a tournament's games.

use std::path::PathBuf;

use anyhow::ensure;
use command_io::count_in;
use nuts_arena::{Boards, Tournament};
use nuts_core::Position;

use crate::bot_args::{BotArgs, read_board};
use crate::generate::ShapeArgs;

/// The limit on `--boards` and on `--seeds`.
const MAX_COUNT: u64 = 1_000_000_000;
/// The number of sets of bots grows so fast that a round with more games than this must be a mistake.
const MAX_GAMES_A_ROUND: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct TournamentArgs {
    /// Position files [default: generated boards]
    #[arg(value_name = "BOARD", conflicts_with_all = ["boards", "side", "family", "nuts"])]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    bots: BotArgs,
    /// Which games to play [default: both; solo for one bot; together with --seats]
    #[arg(long)]
    mode: Option<Modes>,
    /// Let every set of N bots play together on each board, so 2 is a round robin of duels [default: all the bots]
    #[arg(long, value_name = "N", value_parser = count_in::<usize>(2..=Position::MAX_SQUIRRELS as u64))]
    seats: Option<usize>,
    /// Play each board with this many seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_in::<usize>(1..=MAX_COUNT))]
    seeds: usize,
    /// The first seed; boards and rounds count up from it, so for all new boards raise it by at least --boards
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = command_io::parse_count)]
    seed: u64,
    /// The number of boards to generate
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count_in::<usize>(1..=MAX_COUNT))]
    #[arg(help_heading = "Generated boards")]
    boards: usize,
    #[command(flatten, next_help_heading = "Generated boards")]
    shape: ShapeArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Modes {
    Solo,
    Together,
    Both,
}

impl TournamentArgs {
    pub(crate) fn load(self) -> anyhow::Result<Tournament> {
        let boards = self.load_boards()?;
        let (bots, terms) = self.bots.load()?;
        let mode = self.mode.unwrap_or(match (self.seats, bots.len()) {
            (Some(_), _) => Modes::Together,
            (None, 1) => Modes::Solo,
            (None, _) => Modes::Both,
        });
        let solo = mode != Modes::Together;
        let together = mode != Modes::Solo;
        ensure!(together || self.seats.is_none(), "--seats is for games together, and --mode solo has none");
        ensure!(bots.len() > 1 || !together, "playing together takes at least two bots: add a --bot");
        let seats = self.seats.unwrap_or(bots.len());
        ensure!(seats <= bots.len(), "--seats {seats} takes at least {seats} bots, and there are {}", bots.len());

        let Self { seeds: rounds_per_board, seed, .. } = self;
        let tournament =
            Tournament { bots, boards, rounds_per_board, seed, solo, seats: together.then_some(seats), terms };
        ensure!(
            tournament.games_per_round() <= MAX_GAMES_A_ROUND,
            "--seats {seats} of {} bots makes over {MAX_GAMES_A_ROUND} games on each board",
            tournament.bots.len()
        );
        Ok(tournament)
    }

    fn load_boards(&self) -> anyhow::Result<Boards> {
        if self.files.is_empty() {
            let shape = self.shape.load();
            // Generating one board reports an invalid side or number of nuts before any game. The seed cannot make a
            // board invalid.
            shape.generate(self.seed)?;
            return Ok(Boards::Generated { shape, seed: self.seed, count: self.boards });
        }
        let read = |path: &PathBuf| anyhow::Ok((path.clone(), read_board(path)?));
        Ok(Boards::Files(self.files.iter().map(read).collect::<Result<_, _>>()?))
    }
}
