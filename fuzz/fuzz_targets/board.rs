//! Invasion boards, in both formats.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::boards(), |bytes| files::upload("board", bytes));
