//! The client in each of its languages.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};
use warren_catalog::RULES;

use super::steps::submit_login;
use super::{Browser, Tab};
use crate::harness::{PASSWORD, Server};

/// The English of `generations.js`.
const GENERATIONS: &str = concat!(
    include_str!("../../../games/creatures/generations/1.gen"),
    include_str!("../../../games/creatures/generations/2.gen")
);

/// What is in a folder of the client's texts.
fn listing(folder: &str) -> BTreeSet<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("client/web/assets/text").join(folder);
    folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Sets the browser's own languages, and loads the page again.
async fn prefer_languages(tab: &Tab, languages: &str) {
    tab.cdp("Emulation.setUserAgentOverride", json!({"userAgent": "Chromium", "acceptLanguage": languages})).await;
    tab.reload().await;
}

async fn text(tab: &Tab, key: &str, params: Value) -> String {
    let text = tab.eval(&format!("import('/core/text.js').then(({{ t }}) => t({}, {params}))", json!(key))).await;
    text.as_str().unwrap().to_owned()
}

#[tokio::test]
async fn every_language_has_every_text_with_its_placeholders_and_plurals() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    let offered = tab.eval("import('/core/text.js').then(({ LANGUAGES }) => [...LANGUAGES.keys()].sort())").await;
    assert_eq!(offered, json!(listing("")));

    let mut faults = Vec::new();
    for language in listing("") {
        assert_eq!(listing(&language), listing("en"), "the files of {language}");
        for part in listing("en") {
            let found = tab
                .eval(&format!("({})({language:?}, {part:?}, {})", include_str!("translations.js"), json!(GENERATIONS)))
                .await;
            faults.extend(serde_json::from_value::<Vec<String>>(found).unwrap());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
async fn the_browsers_language_is_used_until_another_is_chosen() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    prefer_languages(&tab, "de-DE,fr-CA,en").await;
    assert_eq!(tab.eval("document.documentElement.lang").await, "fr");
    tab.press("Langue").await;
    tab.see("faites par un modèle de langage").await;
    tab.screenshot("languages").await;
    tab.press("Polski").await;
    tab.press("Zaloguj się").await;
    submit_login(&tab, "Nikt", PASSWORD).await;
    assert_eq!(tab.text(".problem").await, "Błędny pseudonim lub hasło.");

    tab.reload().await;
    assert_eq!(tab.eval("document.documentElement.lang").await, "pl");
    let fetched = "performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/text\\/..\\//) ?? [])";
    assert_eq!(tab.eval(&format!("[...new Set({fetched})]")).await, json!(["text/pl/"]));
    for (count, word) in [(0, "żetonów"), (1, "żeton"), (2, "żetony"), (5, "żetonów"), (12, "żetonów"), (22, "żetony")]
    {
        assert_eq!(text(&tab, "dice421.tokens", json!({"count": count})).await, format!("{count} {word}"));
    }
    let refusal = json!({"code": "too-few-goods", "params": {"resource": "iron"}});
    let worded = format!("import('/core/text.js').then(({{ Refused }}) => new Refused({refusal}, 'castles').message)");
    assert_eq!(tab.eval(&worded).await, "W tej strefie brakuje ci zasobu: żelazo.");
}

#[tokio::test]
async fn every_game_fits_the_screen_in_the_longest_languages() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    for language in ["fr", "pl"] {
        let tab = browser.visit(&server.url()).await;
        prefer_languages(&tab, language).await;
        assert_eq!(tab.eval("document.documentElement.lang").await, language);
        tab.screenshot(&format!("{language}-home")).await;
        let (start, rules) = (text(&tab, "new.start", json!({})).await, text(&tab, "rules.open", json!({})).await);
        for game in RULES.iter().map(|rules| rules.info().name) {
            tab.open(&format!("#/game/{game}")).await;
            tab.screenshot(&format!("{language}-{game}-table")).await;
            tab.press(&start).await;
            tab.text(".match-head").await;
            tab.screenshot(&format!("{language}-{game}-match")).await;
            tab.press(&rules).await;
            assert!(!tab.text("dialog .prose").await.contains('{'), "a placeholder is left in the rules of {game}");
        }
    }
}
