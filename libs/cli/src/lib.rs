//! What the commands share: reading files and flags, printing results, and exit statuses.

mod columns;
mod exit;
pub mod files;
pub mod parallel;

use std::io::{Write, stdout};

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub use crate::columns::columns;
pub use crate::exit::{Exit, bad_input};

/// How a command prints its result.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// As JSON if that was asked for, or else for people.
    pub fn print(self, result: &impl Serialize, for_people: impl FnOnce() -> String) -> anyhow::Result<()> {
        let text = if self.json { serde_json::to_string(result)? } else { for_people() };
        Ok(writeln!(stdout(), "{}", text.trim_end())?)
    }
}

/// Reads a flag's value by the name that it has in the protocol.
pub fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(name.to_lowercase().into_deserializer())
        .map_err(|error: value::Error| error.to_string().replace("unknown variant", "there is no"))
}
