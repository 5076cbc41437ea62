//! Reading what a class handed in. Archives are read in memory, so nothing of a student's is unpacked or run.

mod archive;
mod download;
mod platform;
mod submission;

pub use self::download::{Download, Student};
pub use self::platform::{Account, Layout};
pub use self::submission::{File, Submission};
