//! The languages of the course.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a report or a page is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    Es,
}

impl Language {
    pub fn pick<T>(self, english: T, spanish: T) -> T {
        if self == Language::En { english } else { spanish }
    }
}
