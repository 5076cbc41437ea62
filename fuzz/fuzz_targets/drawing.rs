//! Students' drawings in DOT.
#![no_main]

use warren_fuzz::{drawings, target};

target!(drawings::seeds(), |bytes| drawings::judge(bytes));
