//! Small pictures of uploads, which their games make.

use serde_json::Value;
use warren_engine::{Catalog, Preview};
use warren_runtime::{Failure, Outcome};

/// The name of a kind's game, and how it is shown, if it is.
pub(crate) fn of_kind(catalog: Catalog, kind: &str) -> Option<(&'static str, Preview)> {
    catalog.iter().map(|rules| rules.info()).find_map(|info| {
        let format = info.formats.iter().find(|format| format.kind == kind)?;
        Some((info.name, format.preview?))
    })
}

/// Holds the game to its bound, which is what keeps lists small.
pub(crate) fn make(how: Preview, content: &Value) -> Outcome<Value> {
    let preview = (how.make)(content)?;
    if preview.to_string().len() > Preview::MAX_BYTES {
        return Err(Failure::bug("a game made a preview that is too large"));
    }
    Ok(preview)
}
