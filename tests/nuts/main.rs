//! Tests of the Nuts library and commands.

mod commands;
mod generator;
mod muncher;
mod plans;
mod protocol;
mod rules;
mod solver;
mod strategies;
mod support;
mod whole_games;
