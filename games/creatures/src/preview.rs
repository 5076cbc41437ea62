//! A small picture of a generation: a few of its creatures.

use serde::Deserialize;
use serde_json::{Value, json};
use warren_engine::Preview;

use crate::dex::Dex;
use crate::generation::Edition;

const MAX_SHOWN: usize = 6;

pub const GENERATION: Preview =
    Preview { make: |content| Ok(picture(&Edition::deserialize(content)?)), publishable: true };

/// A generation's own creatures come after those that it inherits, so the last are shown.
fn picture(edition: &Edition) -> Value {
    let dex = Dex::new(edition);
    let last = dex.species.iter().rev().take(MAX_SHOWN).rev();
    let shown: Vec<Value> = last.map(|it| json!({"name": it.name, "types": it.types})).collect();
    json!({"creatures": dex.species.len(), "moves": dex.moves.len(), "items": dex.items.len(), "shown": shown})
}
