//! The client in Firefox, and in a browser that is too old for it.

use serde_json::json;
use warren_testkit::browser::Firefox;

use super::Browser;
use crate::harness::Server;

async fn style(firefox: &mut Firefox, selector: &str, property: &str) -> serde_json::Value {
    firefox.until(&format!("getComputedStyle(probe.all({selector:?})[0]).getPropertyValue({property:?})")).await
}

/// Goes home, and from there into a match against the computer.
async fn play(firefox: &mut Firefox, title: &str) {
    firefox.press("Warren").await;
    firefox.press(&format!("{title}: Play the computer")).await;
    firefox.until("probe.all('.roster .emblem').length").await;
}

#[tokio::test]
async fn every_game_is_drawn_and_answers_the_mouse_in_firefox() {
    let firefox = &mut Firefox::start().await;
    let server = Server::embedded().await;
    firefox.open(&server.url()).await;
    assert_eq!(style(firefox, "body", "color").await, "rgb(51, 34, 26)");
    firefox.until("probe.all('img.cover').length && [...document.images].every((it) => it.complete)").await;
    firefox.screenshot("home").await;

    play(firefox, "Tactics").await;
    assert_eq!(style(firefox, ".stage", "container-type").await, "inline-size");
    assert_eq!(style(firefox, ".tx-field", "border-top-left-radius").await, "20px");
    assert_eq!(style(firefox, ".roster .awaited", "border-top-style").await, "solid");
    firefox.click("[data-troop][data-stage=ready]").await;
    firefox.click("[data-stand]").await;
    firefox.until("document.querySelector('.log').innerText.includes(' moves to ')").await;
    firefox.screenshot("tactics").await;

    play(firefox, "421").await;
    firefox.press("Roll").await;
    firefox.until("document.querySelector('.stage').innerText.includes('Last round')").await;
    firefox.screenshot("dice421").await;

    play(firefox, "Creatures").await;
    firefox.click(".cr-controls[data-open] .cr-move").await;
    firefox.until("document.querySelector('.log').innerText.includes(' uses ')").await;
    firefox.screenshot("creatures").await;

    play(firefox, "Invasion").await;
    firefox.click(".swatch").await;
    firefox.until("probe.all('.land.open').length").await;
    assert!(style(firefox, ".region-rim", "stroke").await.as_str().unwrap().starts_with("oklch("));
    firefox.screenshot("invasion").await;

    play(firefox, "Castles").await;
    firefox.until("probe.all('.zone.own').length && !probe.all('.waiting-card').length").await;
    firefox.until("document.querySelector('.match').innerText.includes('Building begins')").await;
    firefox.click(".zone.fog").await;
    firefox.until("probe.all('.zone.fog[aria-pressed=true]').length").await;
    firefox.screenshot("castles").await;
}

#[tokio::test]
async fn a_browser_that_is_too_old_gets_a_sentence_in_its_language() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    let offered = tab.eval("probe.import('core/text.js').then(({ LANGUAGES }) => [...LANGUAGES.keys()])").await;
    tab.cdp("Page.addScriptToEvaluateOnNewDocument", json!({"source": "delete Array.prototype.toSorted"})).await;
    for language in offered.as_array().unwrap().iter().map(|it| it.as_str().unwrap()) {
        let languages = format!("de-DE,{language}-CH");
        tab.cdp("Emulation.setUserAgentOverride", json!({"userAgent": "Old", "acceptLanguage": languages})).await;
        tab.cdp("Page.reload", json!({})).await;
        tab.until(&format!("document.documentElement.lang === '{language}' && !document.querySelector('main')")).await;
        let sentence = tab.text("body > p").await;
        assert!(sentence.contains("Safari 16") && sentence.contains("too old") == (language == "en"), "{sentence}");
        assert_eq!(tab.eval("document.querySelector('script[type=module]')").await, json!(null));
    }
    tab.screenshot("too-old").await;
}
