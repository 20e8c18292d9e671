//! Pictures, animations and charts of a [`World`](screamers_core::World) of `screamers-core`.
//!
//! You play the turns yourself, with any house rules between them, and pass in each world that you want to see:
//!
//! ```
//! use std::fs::{self, File};
//!
//! use screamers_core::Generator;
//! use screamers_view::{Animation, Chart, Picture};
//! # let folder = tempfile::tempdir()?;
//! # std::env::set_current_dir(&folder)?;
//!
//! let mut world = Generator::new(20, 31).seed(1).generate()?;
//! let mut animation = Animation::new(File::create("run.gif")?).fps(8.0).tile_size(16);
//! let mut chart = Chart::new();
//! for _ in 0..40 {
//!     animation.add(&world)?;
//!     chart.add(&world);
//!     world.tick(); // and any house rules
//! }
//! animation.finish()?;
//! fs::write("census.svg", chart.to_string())?;
//! Picture::new(&world).tile_size(16).write_png(File::create("end.png")?)?;
//! # assert!(fs::read("run.gif")?.starts_with(b"GIF89a") && fs::read("end.png")?.starts_with(b"\x89PNG"));
//! # assert!(fs::read_to_string("census.svg")?.contains("turns 0 to 39"));
//! # std::env::set_current_dir(std::env::temp_dir())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Type | Draws | Format | The command that uses it |
//! |---|---|---|---|
//! | [`Picture`] | One world | PNG | `screamers render -o FILE.png` |
//! | [`Animation`] | A frame for each world | GIF | `screamers render -o FILE.gif` |
//! | [`Chart`] | The numbers of sheep, wolves and grass over the turns | SVG | `screamers stats --plot` |
//!
//! None of them keeps a copy of a world, so a long run needs no more memory than a short one. No setting causes a
//! panic. Errors are [`std::io::Error`]s: either the writer's own, or one of the kind
//! [`InvalidInput`](std::io::ErrorKind::InvalidInput) that says why the picture is impossible.
//!
//! Drawing is slow in an unoptimised build. For full speed under `cargo run`, add this to your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package."*"]
//! opt-level = 3
//! ```
//!
//! # Compatibility
//!
//! These three types stay compatible from release to release, as `screamers-core` does, although the look of a picture
//! may change. Whatever this reference leaves out serves the `screamers` command, the Python package and the
//! playground, and may change in any release.

mod chart;
mod deaths;
mod fate;
mod frames;
mod picture;
#[cfg(feature = "_player")]
mod player;
mod stats;
mod svg;
mod sweep;
mod trace;
mod words;

pub use chart::Chart;
pub use picture::{Animation, Picture};

// The rest is only for the command, the Python package and the playground.
#[cfg(feature = "_player")]
#[doc(hidden)]
pub use player::watch;
#[doc(hidden)]
pub use {
    deaths::{DEATH_COLUMNS, write_deaths},
    fate::{FATE_FIELDS, PastLastTurn, check_last_death, describe_fate, describe_turn, fate_values},
    frames::Frames,
    picture::{MOST_GIF_FRAMES, Viewport},
    stats::{STATS_COLUMNS, stats_row, write_stats},
    sweep::{Cell, Parameters, Plot, Row, Sweep, SweepError},
    trace::write_trace,
};
