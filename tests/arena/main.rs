//! Tests of `nuts play`, `nuts tournament` and `nuts render`, with bots written for the POSIX shell.
#![cfg(unix)]

mod faults;
mod misbehaving;
mod play;
mod records;
mod render;
mod support;
mod tournament;
