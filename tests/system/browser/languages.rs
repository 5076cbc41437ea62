//! The client in each of its languages.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};
use warren_catalog::GAMES;

use super::steps::submit_login;
use super::{Browser, Tab};
use crate::harness::{PASSWORD, Server};

/// The English that Creatures' `generations/` translates.
const GENERATIONS: &str = concat!(
    include_str!("../../../games/creatures/generations/1.gen"),
    include_str!("../../../games/creatures/generations/2.gen"),
    include_str!("../../../games/creatures/generations/3.gen")
);

/// What is in a folder of the shell's texts.
fn listing(folder: &str) -> BTreeSet<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("client/web/assets/text").join(folder);
    folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

async fn text(tab: &Tab, key: &str, params: Value) -> String {
    let text = tab.eval(&format!("probe.import('core/text.js').then(({{ t }}) => t({}, {params}))", json!(key))).await;
    text.as_str().unwrap().to_owned()
}

/// How the page words a game's refusal, whose `resource`, if it has one, is iron.
async fn refusal(tab: &Tab, game: &str, code: &str) -> Value {
    let refusal = json!({"code": code, "params": {"resource": "iron"}});
    tab.eval(&format!("probe.import('core/text.js').then(({{ Refused }}) => new Refused({refusal}, '{game}').message)"))
        .await
}

fn games_with_views() -> impl Iterator<Item = &'static str> {
    GAMES.iter().filter(|game| game.web.is_some()).map(|game| game.name())
}

/// The default export of a script.
async fn load(tab: &Tab, path: &str) -> Value {
    tab.eval(&format!("probe.import('{path}').then((file) => file.default)")).await
}

/// Fails with every way in which a translation differs from the English.
async fn compare(tab: &Tab, what: &str, language: &str, texts: &Value, english: &Value) {
    let faults = tab.eval(&format!("({})({language:?}, {texts}, {english})", include_str!("translations.js"))).await;
    assert!(faults == json!([]), "{what} in {language}: {faults:#}");
}

#[tokio::test]
async fn every_language_has_every_text_of_the_shell() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    let offered = tab.eval("probe.import('core/text.js').then(({ LANGUAGES }) => [...LANGUAGES.keys()].sort())").await;
    assert_eq!(offered, json!(listing("")));

    for language in listing("") {
        assert_eq!(listing(&language), listing("en"), "the files of {language}");
        for part in listing("en") {
            let english = load(&tab, &format!("text/en/{part}")).await;
            compare(&tab, &part, &language, &load(&tab, &format!("text/{language}/{part}")).await, &english).await;
        }
    }
}

#[tokio::test]
async fn every_translation_of_a_game_has_all_its_texts_and_refusals() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    let index = tab.eval("fetch('games/index.json').then((it) => it.json())").await;
    for game in games_with_views() {
        let mut english = load(&tab, &format!("games/{game}/text/en.js")).await;
        compare(&tab, game, "en", &english, &english).await;
        english.as_object_mut().unwrap().extend(index[game]["refusals"].as_object().unwrap().clone());
        let languages = index[game]["languages"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        for language in languages.filter(|it| *it != "en") {
            assert!(listing("").contains(language), "{game} is in {language}, and the shell is not");
            let texts = load(&tab, &format!("games/{game}/text/{language}.js")).await;
            compare(&tab, game, language, &texts, &english).await;
        }
    }

    let phrases = r#"/^(?:type|weather|terrain|room|side|status|volatile|item) (.+) \{|(?:about|begins|ends|block|say) "(.+?)"/gm"#;
    let entries = format!("[...{}.matchAll({phrases})].map((it) => Array(2).fill(it[1] ?? it[2]))", json!(GENERATIONS));
    let english = tab.eval(&format!("Object.fromEntries({entries})")).await;
    for language in index["creatures"]["languages"].as_array().unwrap().iter().filter(|it| *it != "en") {
        let script =
            format!("probe.import('games/creatures/generations/index.js').then((it) => it.loadPhrases({language}))");
        compare(&tab, "the generations", language.as_str().unwrap(), &tab.eval(&script).await, &english).await;
    }
}

#[tokio::test]
async fn what_a_game_has_not_translated_is_in_english() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    // 421 loses its translations, and Castles gains a refusal that none of its translations has.
    let source = "const fetchAsUsual = fetch; globalThis.fetch = async (url) => {
        const index = await (await fetchAsUsual(url)).json();
        index.dice421.languages = ['en'];
        index.castles.refusals['castles.refusal.new'] = 'There is no {resource} left.';
        return Response.json(index);
    }";
    tab.cdp("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await;
    tab.prefer_languages("fr").await;

    // In French, 0 is singular.
    assert_eq!(text(&tab, "dice421.tokens", json!({"count": 0})).await, "0 tokens");
    assert_eq!(refusal(&tab, "dice421", "roll-first").await, "Roll all three dice first.");
    assert_eq!(refusal(&tab, "castles", "nobody-chosen").await, "Choisissez au moins une personne.");
    assert_eq!(refusal(&tab, "castles", "new").await, "There is no fer left.");
}

#[tokio::test]
async fn the_browsers_language_is_used_until_another_is_chosen() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    tab.prefer_languages("de-DE,fr-CA,en").await;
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
    assert_eq!(refusal(&tab, "castles", "too-few-goods").await, "W tej strefie brakuje ci zasobu: żelazo.");
}

#[tokio::test]
async fn every_game_fits_the_screen_in_the_longest_languages() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    for language in ["fr", "pl"] {
        let tab = browser.visit(&server.url()).await;
        tab.prefer_languages(language).await;
        assert_eq!(tab.eval("document.documentElement.lang").await, language);
        tab.screenshot(&format!("{language}-home")).await;
        let (start, rules) = (text(&tab, "new.start", json!({})).await, text(&tab, "rules.open", json!({})).await);
        for game in games_with_views() {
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
