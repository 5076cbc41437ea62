//! Which of the web client's files are served, and as what.

use serde_json::{Value, json};
use warren_catalog::GAMES;
use warren_kit::{Games, Package};
use warren_web::Site;

#[test]
fn the_empty_path_is_the_page() {
    let site = Site::new(GAMES);
    let etag = |path| site.asset(path).unwrap().etag;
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
        ("games/invasion/game.css", "text/css; charset=utf-8"),
        ("games/invasion/cover.svg", "image/svg+xml"),
    ] {
        assert_eq!(site.asset(path).unwrap().content_type, content_type);
    }
}

#[test]
fn nothing_outside_a_web_folder_is_served() {
    let site = Site::new(GAMES);
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for folder in ["", "games/invasion/"] {
        for path in ["../Cargo.toml", "text/../../Cargo.toml", "..\\Cargo.toml", manifest, "text", "text/", "none.js"] {
            assert!(site.asset(&format!("{folder}{path}")).is_none(), "{folder}{path}");
        }
    }
    for path in ["games/invasion/", "games/invasion/invasion.d.ts", "games/none/game.js"] {
        assert!(site.asset(path).is_none(), "{path}");
    }
}

#[test]
fn only_the_given_games_that_have_a_view_are_listed_and_served() {
    static WITHOUT_VIEW: Package = Package { web: None, ..warren_invasion::PACKAGE };
    static TWO_GAMES: Games = &[&WITHOUT_VIEW, &warren_creatures::PACKAGE];
    let site = Site::new(TWO_GAMES);
    let index: Value = serde_json::from_slice(&site.asset("games/index.json").unwrap().bytes).unwrap();
    assert_eq!(Vec::from_iter(index.as_object().unwrap().keys()), ["creatures"]);
    assert_eq!(index["creatures"]["languages"], json!(["en", "es", "fr", "it", "pl"]));
    let is_served = |game| site.asset(&format!("games/{game}/game.js")).is_some();
    assert_eq!(["creatures", "invasion", "tactics"].map(is_served), [true, false, false]);
}
