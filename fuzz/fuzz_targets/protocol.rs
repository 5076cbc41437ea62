//! Commands, frames, envelopes and report requests.
#![no_main]

use warren_fuzz::{protocol, seeds, target};

target!(seeds::messages(), |bytes| protocol::decode(bytes));
