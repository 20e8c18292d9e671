//! Tests of `nuts play`, `nuts tournament` and `nuts render`, with bots written for the POSIX shell.

mod archive;
mod builds;
mod comparing;
mod crashes;
mod faults;
mod misbehaving;
mod names;
mod outputs;
mod play;
mod reasons;
mod records;
mod render;
mod support;
mod tournament;
