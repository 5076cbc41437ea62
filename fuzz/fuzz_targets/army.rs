//! Tactics armies.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::armies(), |bytes| files::upload("army", bytes));
