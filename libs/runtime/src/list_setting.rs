//! A setting that lists things.

use serde::Deserialize;

/// An array, or text with commas, which is all that a variable or a flag can hold.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of texts, or one text with commas between its items")]
pub enum ListSetting {
    Text(String),
    Array(Vec<String>),
}

impl ListSetting {
    /// Trimmed, and without the empty ones.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        let texts = match self {
            ListSetting::Text(text) => std::slice::from_ref(text),
            ListSetting::Array(texts) => texts,
        };
        texts.iter().flat_map(|text| text.split(',')).map(str::trim).filter(|item| !item.is_empty())
    }
}
