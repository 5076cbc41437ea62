//! The English wording of every refusal, as a module of the web client's text.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::json;
use warren_engine::{Catalog, refusal};
use warren_protocol::reasons;

pub fn module(games: Catalog) -> Result<String> {
    let common = [refusal::ALL, reasons::ALL].map(|reasons| (String::new(), reasons));
    let of_games = games.iter().map(|rules| (format!("{}.", rules.info().name), rules.info().reasons));
    let mut templates = BTreeMap::new();
    for (prefix, reasons) in common.into_iter().chain(of_games) {
        for reason in reasons {
            let key = format!("{prefix}refusal.{}", reason.code);
            let earlier = templates.insert(key.clone(), reason.template);
            ensure!(earlier.is_none_or(|earlier| earlier == reason.template), "{key} has two wordings");
        }
    }
    Ok(format!("\n/** @type {{Record<string, string>}} */\nexport default {:#};\n", json!(templates)))
}
