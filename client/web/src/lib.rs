//! The web client's files. `README.md` beside this crate says how the client is built.

#[cfg(test)]
mod catalogue;

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use rust_embed::Embed;
use sha2::{Digest, Sha256};

/// Not a file: the names of the games that have a view, so that the client never asks for one that is missing.
const GAME_INDEX: &str = "games/index.json";

#[derive(Embed)]
#[folder = "assets"]
struct Embedded;

/// A file, ready to be served.
pub struct Asset {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: &'static str,
    /// The value of the `ETag` header, quotes included.
    pub etag: String,
}

/// The file at `path`, which has no leading slash. The empty path is the page itself.
///
/// A debug build reads from the folder named by `WARREN_WEB_DIR`, if that is set.
pub fn asset(path: &str) -> Option<Asset> {
    let folder = std::env::var_os("WARREN_WEB_DIR").filter(|_| cfg!(debug_assertions));
    folder.map_or(Source::Embedded, |folder| Source::Folder(folder.into())).asset(path)
}

enum Source {
    Embedded,
    Folder(PathBuf),
}

impl Source {
    fn asset(&self, path: &str) -> Option<Asset> {
        let path = if path.is_empty() { "index.html" } else { path };
        let bytes = if path == GAME_INDEX { self.game_index().into_bytes().into() } else { self.read(path)? };
        let etag = format!("\"{}\"", hex::encode(&Sha256::digest(&bytes)[..12]));
        Some(Asset { bytes, content_type: content_type(path), etag })
    }

    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        if !path.split('/').all(is_plain_name) {
            return None;
        }
        match self {
            Source::Embedded => Embedded::get(path).map(|file| file.data),
            Source::Folder(folder) => {
                let folder = folder.canonicalize().ok()?;
                let file = folder.join(path).canonicalize().ok().filter(|file| file.starts_with(&folder))?;
                fs::read(file).ok().map(Cow::Owned)
            }
        }
    }

    fn game_index(&self) -> String {
        let mut games: Vec<String> = match self {
            Source::Embedded => Embedded::iter()
                .filter_map(|path| Some(path.strip_prefix("games/")?.strip_suffix("/game.js")?.to_owned()))
                .collect(),
            Source::Folder(folder) => (fs::read_dir(folder.join("games")).into_iter().flatten().flatten())
                .filter(|entry| entry.path().join("game.js").is_file())
                .filter_map(|entry| entry.file_name().into_string().ok())
                .collect(),
        };
        games.retain(|name| is_plain_name(name));
        games.sort();
        // Plain names need no escaping, so their debug form is JSON.
        format!("{games:?}")
    }
}

fn is_plain_name(name: &str) -> bool {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    !name.is_empty() && !name.starts_with('.') && name.bytes().all(plain)
}

fn content_type(path: &str) -> &'static str {
    match Path::new(path).extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources() -> [Source; 2] {
        [Source::Embedded, Source::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"))]
    }

    #[test]
    fn the_empty_path_is_the_page() {
        for source in sources() {
            let page = source.asset("").unwrap();
            assert_eq!(page.content_type, "text/html; charset=utf-8");
            assert_eq!(page.etag, source.asset("index.html").unwrap().etag);
            assert_ne!(page.etag, source.asset("ui/dom.js").unwrap().etag);
        }
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        let manifest = format!("{}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
        for source in sources() {
            for path in ["../Cargo.toml", "ui/../../Cargo.toml", "..\\Cargo.toml", &manifest, "ui", "ui/", "none.js"] {
                assert!(source.asset(path).is_none(), "{path}");
            }
        }
    }

    #[test]
    fn both_sources_list_the_same_games() {
        let [embedded, folder] = sources().map(|source| source.asset(GAME_INDEX).unwrap().bytes);
        assert_eq!(embedded, folder);
    }
}
