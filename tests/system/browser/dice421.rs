//! A game of 421 from the first roll to the page that lists them all.

use serde_json::json;
use warren_protocol::matches::SetClocks;

use super::{Browser, Tab};
use crate::harness::{Server, guest, me, start_match, table};

/// Waits for the dice or for the end, and says whether there is a choice of keeps; nothing once the match is over.
async fn next_turn(tab: &Tab) -> Option<bool> {
    let state = "probe.all('.next-steps').length ? 'over' : probe.all('.live .slot:enabled').length ? 'choose' \
                 : probe.all('.slot:enabled').length ? 'roll' : null";
    let state = tab.until(state).await;
    (state != "over").then(|| state == "choose")
}

const FACES: &str = "probe.all('.slot .die').map((die) => die.ariaLabel)";

#[tokio::test]
async fn two_players_at_one_device_play_to_the_end_while_another_watches() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (host, login) = guest(&server.url()).await;
    let id = start_match(&host, &table("dice421", [me(), me()], json!({}))).await;
    host.call(&SetClocks { id: id.clone(), percent: 0 }).await.unwrap();
    let address = format!("{}/#/match/{id}", server.url());
    let tab = browser.visit(&server.url()).await;
    tab.eval(&format!("localStorage.setItem('warren.token', JSON.stringify({}))", json!(login.token))).await;
    tab.open(&address).await;
    assert_eq!(tab.text(".pot .total").await, "21");

    tab.prefer("light", "no-preference").await;
    tab.press("Roll").await;
    tab.text(".chair .small-dice").await;
    tab.press("Roll").await;
    tab.see("Last round").await;
    assert_ne!(tab.text(".pot .total").await, "21");
    tab.prefer("light", "reduce").await;
    let watcher = browser.visit(&address).await;
    let mut throws = 2;
    while next_turn(&tab).await == Some(false) {
        tab.key("r").await;
        throws += 1;
    }

    tab.see("Discharge, round 1").await;
    let before = tab.eval(FACES).await;
    tab.click(".slot").await;
    tab.key("3").await;
    tab.see("Reroll 1 die").await;
    tab.see("Better").await;
    tab.screenshot("dice421-keeping").await;
    tab.press("Reroll").await;
    throws += 1;
    tab.see("1 roll left").await;
    let after = tab.eval(FACES).await;
    assert_eq!((&after[0], &after[2]), (&before[0], &before[2]), "kept dice stay");
    watcher.see("1 roll left").await;
    assert_eq!((watcher.eval(FACES).await, watcher.count(".slot:enabled").await), (after, 0));
    watcher.open("#/").await;

    while let Some(choosing) = next_turn(&tab).await {
        let stands = choosing && tab.count(".controls .plain:enabled").await > 0;
        tab.key(if stands { "s" } else { "r" }).await;
        throws += u64::from(!stands);
    }
    tab.press("Statistics").await;
    tab.see("Tokens after the charge").await;
    tab.see("Rounds of discharge").await;
    tab.press("Every roll").await;
    tab.see("Discharge, round 1").await;
    assert_eq!((tab.count(".round .small-dice").await, tab.count(".round .kept").await), (throws, 2));
    tab.screenshot("dice421-rolls").await;
}
