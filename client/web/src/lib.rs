//! The web client's files: the shell's, and those of the games that it is given. See `README.md` beside this crate.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::{Embed, EmbeddedFile};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use warren_kit::{Games, Package, WebFiles};

const PAGE: &str = "index.html";
/// Not a file: what each game's folder holds, so that the client never asks for something that is missing.
const GAME_INDEX: &str = "games/index.json";

#[derive(Embed)]
#[folder = "assets"]
struct Shell;

/// Everything that a browser loads. Each game's `web/` folder is under `games/NAME/`.
pub struct Site {
    games: BTreeMap<&'static str, WebFiles>,
    game_index: Asset,
    policy: String,
}

/// A file, ready to be served.
#[derive(Clone)]
pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
    /// The value of the `ETag` header, quotes included.
    pub etag: String,
}

impl Site {
    pub fn new(games: Games) -> Site {
        let views = || games.iter().filter_map(|game| Some((game, game.web?)));
        let index = Value::from_iter(views().map(|(game, files)| (game.name(), index_entry(game, files)))).to_string();
        let hash = Sha256::digest(&index).into();
        Site {
            games: views().map(|(game, files)| (game.name(), files)).collect(),
            game_index: Asset::new(index.into_bytes().into(), "application/json", hash),
            policy: policy(),
        }
    }

    /// The file at `path`, which has no leading slash. The empty path is the page itself.
    pub fn asset(&self, path: &str) -> Option<Asset> {
        let path = if path.is_empty() { PAGE } else { path };
        if path == GAME_INDEX {
            return Some(self.game_index.clone());
        }
        if !is_served(path) {
            return None;
        }
        let EmbeddedFile { data, metadata } = match path.strip_prefix("games/").and_then(|it| it.split_once('/')) {
            Some((game, path)) => self.games.get(game)?.get(path)?,
            None => Shell::get(path)?,
        };
        Some(Asset::new(data, metadata.mimetype(), metadata.sha256_hash()))
    }

    /// The path of every file that is served.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let of_games = (self.games.iter())
            .flat_map(|(game, files)| files.names().into_iter().map(move |path| format!("games/{game}/{path}")));
        Shell::iter().map(Cow::into_owned).chain(of_games).filter(|path| is_served(path))
    }

    /// The value of the `Content-Security-Policy` header.
    pub fn policy(&self) -> &str {
        &self.policy
    }
}

impl Asset {
    fn new(bytes: Cow<'static, [u8]>, mime_type: &str, hash: [u8; 32]) -> Asset {
        let charset = if mime_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Asset {
            bytes,
            content_type: format!("{mime_type}{charset}"),
            etag: format!("\"{}\"", hex::encode(&hash[..12])),
        }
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

/// Whether a path stays inside its folder, and is neither hidden nor a declaration of types.
fn is_served(path: &str) -> bool {
    let is_plain = |name: &str| {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        !name.is_empty() && !name.starts_with('.') && name.bytes().all(plain)
    };
    path.split('/').all(is_plain) && !path.ends_with(".d.ts")
}

/// No script, style or connection but our own, so that a user's text can never be more than text. An import map can
/// only be inline, so the page's is allowed by its hash.
fn policy() -> String {
    let page = Shell::get(PAGE).map(|page| page.data).unwrap_or_default();
    let page = String::from_utf8_lossy(&page);
    let script = page.split_once(r#"<script type="importmap">"#).and_then(|(_, rest)| rest.split_once("</script>"));
    let (import_map, _) = script.unwrap_or_default();
    format!(
        "default-src 'self'; script-src 'self' 'sha256-{}'; img-src 'self' blob: data:; object-src 'none'; \
         base-uri 'none'; frame-ancestors 'none'",
        BASE64_STANDARD.encode(Sha256::digest(import_map))
    )
}
