//! Exported matches of every game.
#![no_main]

use warren_fuzz::{matches, seeds, target};

target!(seeds::records(), |bytes| matches::verify(bytes));
