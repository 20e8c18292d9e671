//! Reads a grid as people save it.
//!
//! `tidy` cleans up each line, and nothing after it sees a fence, a comment or an invisible mark. `opening` reads the
//! titles and the header, and `body` the rest: `row` parses each row, and `shape` checks that the rows fit together.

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
