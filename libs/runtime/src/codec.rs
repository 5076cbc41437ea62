//! Messages as JSON bytes.

use serde::de::Error;
use serde::{Deserialize, Serialize};

/// Enough for any message about an ordinary move, so that writing one never has to move it.
const USUAL_BYTES: usize = 768;

/// Only a map with keys that are not text can fail to encode; it comes out empty.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut bytes, message).map(|()| bytes).unwrap_or_default()
}

/// Checks the UTF-8 once, where `serde_json::from_slice` would check each string.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> serde_json::Result<T> {
    serde_json::from_str(str::from_utf8(bytes).map_err(Error::custom)?)
}
