//! Tactics maps.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::maps(), |bytes| files::upload("map", bytes));
