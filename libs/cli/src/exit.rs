//! Errors that say which status the program should exit with.

use std::fmt;

/// An error with a status of its own.
#[derive(Debug)]
pub struct Exit {
    pub status: u8,
    pub message: String,
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Exit {}

/// Something that the person who ran the command can put right: status 2.
pub fn bad_input(message: impl fmt::Display) -> anyhow::Error {
    Exit { status: 2, message: message.to_string() }.into()
}
