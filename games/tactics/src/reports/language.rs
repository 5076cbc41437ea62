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

/// A sentence in the language asked for. Any arguments go to both versions.
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal $(, $argument:expr)* $(,)?) => {
        match $language {
            $crate::reports::Language::En => format!($english $(, $argument)*),
            $crate::reports::Language::Es => format!($spanish $(, $argument)*),
        }
    };
}
