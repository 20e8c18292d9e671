//! A referee for Nuts bots, with records and pictures of their games, and tournaments between them.
//!
//! ```
//! use std::{sync::atomic::AtomicBool, time::Duration};
//! use nuts_arena::{Record, Referee, Terms};
//!
//! let board = nuts_core::Generator::new().side(9).generate(1)?;
//! let terms = Terms { time_limit: Duration::from_secs(5), allow_stderr: false };
//! let bots = ["route".parse()?, "nearest".parse()?];
//! let record = Referee::new(board, &bots, terms, 0)?.play(&AtomicBool::new(false), |_, _| Ok(()))?;
//! assert!(record.summary().finished);
//!
//! let mut file = Vec::new();
//! record.write(&mut file)?;
//! assert_eq!(Record::read(&file[..])?, record);
//! # anyhow::Ok(())
//! ```
//!
//! This crate is internal: it serves the `nuts` command, and may change in any release.

mod bot;
mod paths;
mod picture;
mod platform;
mod record;
mod referee;
mod standings;
mod summary;
mod text;
mod tournament;

pub use bot::Bot;
pub use picture::{FONT_LICENCE, Painter};
pub use record::Record;
pub use referee::{Log, Referee, Reply, Terms};
pub use standings::{Estimate, Standings};
pub use summary::{Disqualification, SeatResult, Summary};
pub use text::to_json;
pub use tournament::{Archive, Boards, Results, Shape, Tournament};
