//! The three structures that the course asks for, written by hand.
//!
//! Nodes live in an arena and link to each other by key, so nothing here recurses: not walking, cloning or
//! dropping. Each structure lends out *cursors*, which follow the real links one at a time.

mod arena;
pub mod matrix;
pub mod ring;
#[cfg(test)]
mod tests;
pub mod tree;

pub use matrix::SparseMatrix;
pub use ring::Ring;
pub use tree::SearchTree;
