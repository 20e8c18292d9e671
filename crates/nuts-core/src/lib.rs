#![doc = include_str!("../README.md")]

mod board;
mod game;
mod generator;
mod muncher;
mod neighbours;
mod nut_set;
mod player;
mod position;
mod protocol;
mod rng;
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
pub use solver::{Progress, Solver};
pub use square::{ParseSquareError, Square};
pub use strategy::{ParseStrategyError, Strategy};
