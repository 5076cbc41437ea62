//! Tactics scripts.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::scripts(), |bytes| files::script(bytes));
