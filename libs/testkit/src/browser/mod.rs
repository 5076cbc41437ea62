//! Headless Chromium and Firefox, for tests of the web client and of a game's view.
//!
//! Set `SCREENSHOTS` to a folder, and [`Tab::screenshot`] leaves its pictures there.

#![allow(clippy::unwrap_used, reason = "a panic is how a helper fails its test")]

mod chromium;
mod firefox;
mod tab;

pub use chromium::{Browser, OTHER_HOST};
pub use firefox::Firefox;
pub use tab::Tab;
use tokio::sync::Mutex;

/// A browser keeps several cores busy, so tests take turns.
static TURN: Mutex<()> = Mutex::const_new(());
