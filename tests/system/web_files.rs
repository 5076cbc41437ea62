//! Which of the web client's files are served, and as what.

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use warren_catalog::GAMES;
use warren_kit::{Games, Package};
use warren_web::Site;

use crate::harness::Server;

#[test]
fn the_empty_path_is_the_page() {
    let site = Site::new(GAMES);
    let etag = |path| site.find(path).unwrap().asset.hash.clone();
    assert_eq!(etag(""), etag("index.html"));
    assert_ne!(etag(""), etag("ui/dom.js"));
}

#[test]
fn files_have_their_types_and_text_is_utf_8() {
    let site = Site::new(GAMES);
    for (path, content_type) in [
        ("", "text/html; charset=utf-8"),
        ("kit.js", "text/javascript; charset=utf-8"),
        ("games/index.json", "application/json"),
        ("manifest.webmanifest", "application/manifest+json"),
        ("games/invasion/game.css", "text/css; charset=utf-8"),
        ("games/invasion/cover.svg", "image/svg+xml"),
    ] {
        assert_eq!(site.find(path).unwrap().asset.content_type, content_type);
    }
}

#[test]
fn nothing_outside_a_web_folder_is_served() {
    let site = Site::new(GAMES);
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for folder in ["", "games/invasion/"] {
        for path in ["../Cargo.toml", "text/../../Cargo.toml", "..\\Cargo.toml", manifest, "text", "text/", "none.js"] {
            assert!(site.find(&format!("{folder}{path}")).is_none(), "{folder}{path}");
        }
    }
    for path in ["games/invasion/", "games/invasion/invasion.d.ts", "games/none/game.js"] {
        assert!(site.find(path).is_none(), "{path}");
    }
}

#[test]
fn only_the_given_games_that_have_a_view_are_listed_and_served() {
    static WITHOUT_VIEW: Package = Package { web: None, ..warren_invasion::PACKAGE };
    static TWO_GAMES: Games = &[&WITHOUT_VIEW, &warren_creatures::PACKAGE];
    let site = Site::new(TWO_GAMES);
    let index: Value = serde_json::from_slice(&site.find("games/index.json").unwrap().asset.bytes).unwrap();
    assert_eq!(Vec::from_iter(index.as_object().unwrap().keys()), ["creatures"]);
    assert_eq!(index["creatures"]["languages"], json!(["en", "es", "fr", "it", "pl"]));
    let is_served = |game| site.find(&format!("games/{game}/game.js")).is_some();
    assert_eq!(["creatures", "invasion", "tactics"].map(is_served), [true, false, false]);
}

/// Such as `static/0123456789abcdef/`.
fn prefix(site: &Site) -> String {
    let page = String::from_utf8(site.find("").unwrap().asset.bytes.to_vec()).unwrap();
    page.split_once("main.js").unwrap().0.rsplit_once('"').unwrap().1.to_owned()
}

#[test]
fn only_this_versions_paths_are_kept_for_good() {
    static ONE_GAME: Games = &[&warren_creatures::PACKAGE];
    let site = Site::new(GAMES);
    let (ours, other) = (prefix(&site), prefix(&Site::new(ONE_GAME)));
    assert!(ours == prefix(&Site::new(GAMES)) && ours != other, "{ours} {other}");
    for (path, under_another_version) in [
        ("main.js", None),
        ("styles/base.css", None),
        ("games/index.json", None),
        ("games/invasion/cover.svg", Some(false)),
        ("recover.js", Some(false)),
    ] {
        let immutable = |prefix: &str| site.find(&format!("{prefix}{path}")).map(|found| found.immutable);
        assert_eq!([&*ours, "", &other].map(immutable), [Some(true), Some(false), under_another_version], "{path}");
    }
    for path in ["", "index.html", "../main.js", &format!("{ours}main.js")] {
        assert!(site.find(&format!("{ours}{path}")).is_none(), "{path}");
    }
}

/// The head of a response in lower case, and its body.
async fn get(server: &Server, path: &str, header: &str) -> (String, Vec<u8>) {
    let (mut socket, mut response) = (TcpStream::connect(&server.gateway().http).await.unwrap(), Vec::new());
    socket.write_all(format!("GET /{path} HTTP/1.0\r\n{header}\r\n\r\n").as_bytes()).await.unwrap();
    socket.read_to_end(&mut response).await.unwrap();
    let body = response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(response).unwrap().to_lowercase(), body)
}

#[tokio::test]
async fn each_encoding_has_its_own_tag_and_each_path_its_terms() {
    let (server, site) = (Server::embedded().await, Site::new(GAMES));
    let (path, asset) = (format!("{}main.js", prefix(&site)), site.find("main.js").unwrap().asset);
    let (plain, bytes) = get(&server, &path, "Accept-Encoding: br").await;
    assert!(bytes == asset.bytes && !plain.contains("content-encoding"), "{plain}");
    let (packed, bytes) = get(&server, &path, "Accept-Encoding: gzip").await;
    assert!(bytes.len() < asset.bytes.len() / 2 && packed.contains("content-encoding: gzip"), "{packed}");
    for head in [&plain, &packed] {
        assert!(head.contains("vary: accept-encoding") && head.contains("immutable"), "{head}");
    }

    let known = format!("If-None-Match: \"other\", W/\"{}-gzip\"", asset.hash);
    assert!(get(&server, "main.js", &format!("{known}\r\nAccept-Encoding: gzip")).await.0.contains(" 304 "));
    assert!(get(&server, "main.js", &known).await.0.contains(" 200 "));
    for (path, terms) in [("", "no-cache"), ("main.js", "no-cache"), ("static/0/main.js", "no-store")] {
        assert!(get(&server, path, "Accept: */*").await.0.contains(&format!("cache-control: {terms}\r")), "{path}");
    }
}
