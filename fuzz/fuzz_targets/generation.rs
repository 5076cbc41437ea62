//! The generation language.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::generations(), |bytes| files::upload("generation", bytes));
