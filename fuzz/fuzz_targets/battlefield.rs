//! Tactics battlefields: a map's files and two armies.
#![no_main]

use warren_fuzz::{files, seeds, target};

target!(seeds::battlefields(), |bytes| files::upload("battlefield", bytes));
