//! Nuts, the Programmer of the Month contest of November 2004: squirrels take king steps to collect nuts, alone in the
//! fewest moves or together for the largest share.
//!
//! ```
//! use nuts_core::{Ending, Game, Generator, Player, Position, Solver, Square, Strategy};
//!
//! // Answer one position of the contest's protocol.
//! let position: Position = "SIZE=4,4\nNUT=2,3\nNUT=0,0\nSQUIRREL=2,2\nYOU=2,2\n".parse()?;
//! assert_eq!(Player::new(Strategy::Muncher, 0).choose(&position), Square::new(2, 3));
//! assert_eq!(Solver::new().solve(&position).len(), 4);
//!
//! // Play a match.
//! let board = Generator::new().side(9).generate(1)?;
//! let mut game = Game::new(board, 2)?;
//! let ending = game.play(&mut [Player::new(Strategy::Route, 1), Player::new(Strategy::Nearest, 2)])?;
//! assert_eq!(ending, Ending::Cleared);
//! println!("{} to {}", game.seats()[0].score(), game.seats()[1].score());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] is what the referee knows, and a [`Position`] is what one squirrel is shown. The crate opens no files,
//! starts no processes and reads no clock, so the same input always gives the same result.
//!
//! A seed gives the same board in every release. Routes and moves are the same on every platform, but a later release
//! may find better ones.

mod board;
mod dice;
mod game;
mod generator;
mod muncher;
mod player;
mod position;
mod protocol;
mod score;
mod seat;
mod solver;
mod square;
mod strategy;

pub use board::{Board, BoardError};
pub use game::{Ending, Game, StepError};
pub use generator::{Family, GenerateError, Generator, ParseFamilyError};
pub use muncher::Plan;
pub use player::Player;
pub use position::{Mode, Position, SetupError};
pub use protocol::{Place, ReadError, ReadErrorKind};
pub use score::Score;
pub use seat::{Foul, Out, Seat};
pub use solver::Solver;
pub use square::{ParseSquareError, Square};
pub use strategy::{ParseStrategyError, Strategy};
