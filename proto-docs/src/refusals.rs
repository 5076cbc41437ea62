//! The English wording of the refusals that all games share, as a module of the web client's text.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::json;
use warren_engine::refusal;
use warren_protocol::reasons;

pub fn module() -> Result<String> {
    let mut templates = BTreeMap::new();
    for reason in refusal::ALL.iter().chain(reasons::all()) {
        let key = format!("refusal.{}", reason.code);
        let earlier = templates.insert(key.clone(), reason.template);
        ensure!(earlier.is_none_or(|earlier| earlier == reason.template), "{key} has two wordings");
    }
    Ok(format!("\n/** @type {{Record<string, string>}} */\nexport default {:#};\n", json!(templates)))
}
