//! Tests of the Nuts library and commands.

mod strategies;
