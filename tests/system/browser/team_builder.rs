//! Creatures' team builder: Showdown's text in and out, the search, and the pictures.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use warren_testkit::eventually;

use super::{Browser, Tab};
use crate::harness::Server;

const PASTE: &str = "=== [gen9ou] Rain ===\r\n\r\n\
    Sparky (the 2nd) (Pikachu) (F) @ Light Ball  \r\nAbility: Lightning Rod  \r\nEVs: 252 SpA  \r\nTimid Nature  \r\n\
    - Surf  \r\n- Volt Switch  \r\n\r\n\
    Great Tusk\r\n- Earthquake\r\n\r\n\
    Bogwick\r\n\r\n\
    Metagross\r\n- Meteor Mash\r\n- Bulet Punch\r\n";
const KEPT: &str = "=== [gen9] Rain ===\n\n\
    Pikachu (F)\nAbility: Lightning Rod\n- Surf\n\n\
    Metagross\nAbility: Clear Body\n- Meteor Mash\n";

pub async fn builder(browser: &Browser, server: &Server) -> Tab {
    let tab = browser.visit(&format!("{}/#/game/creatures/teams", server.url())).await;
    tab.text(".cr-roster .cr-pick").await;
    tab
}

pub async fn paste(tab: &Tab, text: &str) {
    tab.fill("[name=paste]", text).await;
    tab.press("Use this team").await;
}

pub async fn exported(tab: &Tab) -> Value {
    tab.press("Export").await;
    tab.until("document.querySelector('[name=export]')?.value").await
}

/// The creatures that a search finds.
async fn found(tab: &Tab, typed: &str) -> Value {
    tab.fill("[name=search]", typed).await;
    tab.eval("[...document.querySelectorAll('.cr-roster b')].map((it) => it.textContent)").await
}

#[tokio::test]
async fn a_team_is_pasted_from_showdown_and_exported_to_it() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = builder(&browser, &server).await;
    tab.press("Import").await;
    paste(&tab, "Pikachu\nAbility: Static\nSurf").await;
    tab.see("expected a move").await;
    tab.screenshot("creatures-import").await;
    paste(&tab, PASTE).await;
    let notes = tab.text(".cr-notes .cr-left-out").await;
    for note in [
        "nicknames, items, EVs, and natures.",
        "Pikachu cannot know Volt Switch here.",
        "Great Tusk is not in this generation.",
        "Bogwick is not in this generation.",
        "Did you mean Bullet Punch?",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
    tab.screenshot("creatures-imported").await;

    assert_eq!(exported(&tab).await, KEPT);
    tab.screenshot("creatures-export").await;
    tab.press("Copy").await;
    tab.see("The team is copied.").await;
    let folder = tab.downloads().await;
    tab.press("Download").await;
    let file = folder.path().join("Rain.txt");
    eventually("the download", || async { std::fs::read_to_string(&file).is_ok_and(|text| text == KEPT) }).await;
    tab.key("Escape").await;

    tab.press("Random team").await;
    tab.press("Import").await;
    tab.upload("[name=team-file]", &[("Rain.txt", KEPT)]).await;
    tab.gone("[name=paste]").await;
    assert_eq!((exported(&tab).await, tab.count(".cr-left-out").await), (json!(KEPT), 0));
}

#[tokio::test]
async fn creatures_are_found_by_a_move_in_english_and_in_the_players_language() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = builder(&browser, &server).await;
    assert_eq!(found(&tab, "meteor").await, json!(["Metagross"]));
    assert_eq!(tab.text(".cr-roster small").await, "Meteor Mash");
    assert_eq!(found(&tab, "puno meteoro").await, json!([]));

    tab.prefer_languages("es").await;
    tab.see("Importar").await;
    for typed in ["puno meteoro", "METEOR MASH"] {
        assert_eq!(found(&tab, typed).await, json!(["Metagross"]));
    }
    assert_eq!([&found(&tab, "hada").await[0], &found(&tab, "fairy").await[0]], ["Sylveon"; 2]);
    found(&tab, "danza").await;
    tab.screenshot("creatures-search").await;

    let unnamed = "Promise.all([
        probe.import('core/session.js').then((it) => it.call('game.facts', { game: 'creatures' })),
        probe.import('games/creatures/generations/moves.js'),
    ]).then(([{ facts }, { moveName }]) =>
        facts.generations.at(-1).moves.map((it) => it.name).filter((name) => moveName(name, 'pl') === name))";
    assert_eq!(tab.eval(unnamed).await, json!([]));
}

#[tokio::test]
async fn every_shipped_species_has_a_picture_of_its_own_and_any_other_a_crest() {
    let (browser, server) = (Browser::start().await, Server::embedded().await);
    let tab = builder(&browser, &server).await;
    tab.choose(".cr-intro select", "2").await;
    tab.see("Bogwick").await;
    let script = "Promise.all([...document.querySelectorAll('.cr-roster .cr-crest')].map(async (crest) => {
        const src = crest.querySelector('image').href.baseVal;
        await Object.assign(new Image(), { src }).decode();
        return (await fetch(src)).text();
    }))";
    let pictures: BTreeSet<String> = serde_json::from_value(tab.eval(script).await).unwrap();
    assert_eq!(pictures.len(), 31);

    let hare = "probe.import('games/creatures/crest.js').then(({ crest }) =>
        crest({ name: 'Hare', types: [{ name: 'Normal', colour: '#a8a090' }] }).querySelectorAll('.head').length)";
    assert_eq!(tab.eval(hare).await, 1);
}
