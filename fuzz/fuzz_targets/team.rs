//! Creatures teams, as text and as JSON.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::teams(), |bytes| files::upload("team", bytes));
