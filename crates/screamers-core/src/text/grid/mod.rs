//! Reads a grid as people save it.
//!
//! `tidy` cleans up each line, so the other modules never see a fence, a comment or an invisible character. `opening`
//! reads the titles and the header, and `body` reads the rest: `row` parses each row, `shape` checks that the rows fit
//! together, and `doubts` refuses a grid with no header if it could be read in two ways.

mod body;
mod characters;
mod comment;
mod doubts;
mod header;
pub(super) mod opening;
mod row;
mod shape;
mod tidy;
mod title;
