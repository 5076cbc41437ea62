//! All the files of the site as they were at one moment, and the version that names them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::Embed;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use warren_kit::{Games, Package, WebFiles};

use crate::{Asset, PAGE};

/// Not a file: what each game's folder holds, so that the client never asks for something that is missing.
const GAME_INDEX: &str = "games/index.json";

#[derive(Embed)]
#[folder = "assets"]
struct Shell;

pub struct Snapshot {
    pub files: BTreeMap<String, Arc<Asset>>,
    /// A hash of every path and file, so replicas of one build agree on it.
    pub version: String,
    /// The value of the `Content-Security-Policy` header.
    pub policy: Arc<str>,
}

impl Snapshot {
    pub fn read(games: Games) -> Snapshot {
        let views = || games.iter().filter_map(|game| Some((game, game.web?)));
        let of_shell = Shell::iter().filter_map(|path| Some((Shell::get(&path)?, Cow::into_owned(path))));
        let of_games = views().flat_map(|(game, files)| {
            let named = move |path| format!("games/{}/{path}", game.name());
            files.names().into_iter().filter_map(move |path| Some((files.get(&path)?, named(path))))
        });
        let served = of_shell.chain(of_games).filter(|(_, path)| is_served(path));
        let mut files: BTreeMap<_, _> = served.map(|(file, path)| (path, Arc::new(Asset::embedded(file)))).collect();
        let index = Value::from_iter(views().map(|(game, files)| (game.name(), index_entry(game, files))));
        files.insert(GAME_INDEX.to_owned(), Asset::generated(index.to_string(), "application/json").into());

        let listing = files.iter().map(|(path, asset)| format!("{} {path}\n", asset.hash));
        let version = hex::encode(&listing.fold(Sha256::new(), Sha256::chain_update).finalize()[..8]);
        let template = files.get(PAGE).map(|page| String::from_utf8_lossy(&page.bytes)).unwrap_or_default();
        let page = template.replace("{version}", &version);
        let policy = policy(&page).into();
        files.insert(PAGE.to_owned(), Asset::generated(page, "text/html").into());
        Snapshot { files, version, policy }
    }
}

/// The languages that a game has texts in, and its refusals as English texts.
fn index_entry(game: &Package, files: WebFiles) -> Value {
    let paths = files.names();
    let languages = paths.iter().filter_map(|path| path.strip_prefix("text/")?.strip_suffix(".js"));
    let refusals = (game.rules.info().reasons.iter())
        .map(|reason| (format!("{}.refusal.{}", game.name(), reason.code), reason.template));
    json!({"languages": Value::from_iter(languages), "refusals": Value::from_iter(refusals)})
}

/// Whether a path needs no escaping, and is neither hidden nor a declaration of types.
fn is_served(path: &str) -> bool {
    let is_plain = |name: &str| {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        !name.is_empty() && !name.starts_with('.') && name.bytes().all(plain)
    };
    path.split('/').all(is_plain) && !path.ends_with(".d.ts")
}

/// No script, style or connection but our own, so that a user's text can never be more than text. An import map can
/// only be inline, so the page's is allowed by its hash.
fn policy(page: &str) -> String {
    let script = page.split_once(r#"<script type="importmap">"#).and_then(|(_, rest)| rest.split_once("</script>"));
    let (import_map, _) = script.unwrap_or_default();
    format!(
        "default-src 'self'; script-src 'self' 'sha256-{}'; img-src 'self' blob: data:; object-src 'none'; \
         base-uri 'none'; frame-ancestors 'none'",
        BASE64_STANDARD.encode(Sha256::digest(import_map))
    )
}
