//! Wolves, sheep and grass on a torus: *Screamers in the Storm* (CTU Open 2019), for any size and any turn.
//!
//! ```
//! use screamers_core::{Animal, Position, Problem, Tile, World};
//!
//! let Problem { turns, mut world } = "14 3 3\nS..\nW..\n...\n".parse()?;
//! world.advance(turns);
//! assert_eq!(world.to_string(), ".##\n#*#\nS##\n");
//!
//! let mut world: World = "S.\n.W".parse()?;
//! world.tick();
//! let here = Position { row: 1, column: 0 };
//! assert_eq!(world.tile(here), Some(Tile::Carcass));
//! assert_eq!(world.animal(here), Some(Animal::Wolf { hunger: 0 }));
//! # Ok::<(), screamers_core::ReadError>(())
//! ```
//!
//! [`World::tick`] plays one turn, and lists its six steps. Their three durations are yours to set with [`Rules`]; the steps
//! are not. Nothing is born and nothing is random. Births, rot and other house rules are your own edits between ticks, and
//! a [`PositionSet`] makes them at the engine's speed.
//!
//! | To | Use |
//! |---|---|
//! | Make a world | [`str::parse`] into a [`World`] or a [`Problem`], a seeded [`Generator`], [`World::new`] |
//! | Run it | [`World::tick`], or [`World::advance`] to any turn; [`World::advance_with`] follows and cancels |
//! | Look at it | `Display`, [`World::census`], [`World::tiles`], [`World::animals`], [`World::tick_with`] for events |
//! | Edit it | [`World::set_tile`], [`World::set_animal`], [`World::crop`], [`World::paste`], [`World::set_rules`] |
//! | Add house rules | [`World::tick_with_sets`], [`PositionSet`], [`World::set_animals`], [`World::set_tiles`], [`World::move_animals`] |
//! | Draw it | The crate `screamers-view` |
//! | Know how it ends | [`World::fate`], [`World::deaths`], [`World::death_of`] |
//! | Search by cloning | `clone`, `clone_from`, `==` and `Hash` |
//! | Save it | [`World::snapshot`], and [`Reader`] for any file as people save it |
//! | Test with it | `strategies`, behind the feature `proptest`, and [`World::first_difference`] |
//! | Pass it on as arrays of bytes | [`World::write_layer`], [`World::from_layers`], [`PositionSet::write_mask`] |
//!
//! `docs/library.md` in the repository has an example for each of these tasks, and tells what they cost.
//!
//! # Full speed in a debug build
//!
//! Unoptimised, a tick is up to a hundred times slower than it can be. For full speed under
//! `cargo run` and `cargo test`, add this to your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.screamers-core]
//! opt-level = 3
//! ```
//!
//! # Features
//!
//! Only `utf16` is on by default, and none changes a result.
//!
//! | Feature | Adds |
//! |---|---|
//! | `utf16` | [`Reader`] takes UTF-16 with a byte-order mark. Without it the crate builds sooner, and reads UTF-8 alone. |
//! | `parallel` | [`World::advance`] and [`World::fate`] use the caller's current rayon pool for large worlds. |
//! | `serde` | `Serialize` and `Deserialize` for the plain values and for [`World`], whose form is its snapshot as one string. Reading checks what the constructors check. |
//! | `proptest` | The module `strategies`, and `Arbitrary` for [`World`] and [`Rules`], for property tests. |
//! | `huge-pages` | On Linux, worlds of millions of tiles ask for huge pages, which makes them quicker to read and to copy. |

// The tests' model is shared with the integration tests, which know the crate by its name.
#[cfg(test)]
extern crate self as screamers_core;

mod death;
mod engine;
mod event;
mod fate;
mod generator;
mod layer;
mod position;
mod progress;
mod rules;
mod scan;
mod size;
#[cfg(any(test, feature = "proptest"))]
pub mod strategies;
mod text;
mod tile;
mod world;

pub use death::{Cause, Death, DeathOfError};
pub use event::{Event, EventKinds};
pub use fate::{Fate, FateError};
pub use generator::{GenerateError, Generator};
pub use layer::Layer;
pub use position::{Direction, Position};
pub use progress::Progress;
pub use rules::{Rules, RulesError};
pub use size::SizeError;
pub use text::{Note, Place, Problem, ReadError, ReadErrorKind, Reader, Reading};
pub use tile::{Animal, Census, Tile};
pub use world::{CropError, EditError, EventSets, LayerError, MaskError, PasteError, PositionSet, Positions, World};

/// Runs the README's example. Cargo's own path to it stays right in a packaged crate.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

/// Runs the guide's examples.
#[cfg(all(doctest, not(packaged)))]
#[doc = include_str!("../../../docs/library.md")]
struct Guide;
