//! For games' tests: a table with scripted dice, and the suite that every game must pass.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a test fails by panicking")]

mod blunders;
mod conformance;
mod table;

pub use blunders::{Blunder, blunders_found};
pub use conformance::{Testable, conform};
pub use table::Table;
