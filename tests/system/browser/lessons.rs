//! Tactics' lessons, by touch on a phone and by mouse on a laptop.

use super::steps::{attack, tap};
use super::{Browser, Tab};
use crate::harness::Server;

/// Checks that the goal, the map and every control can be seen without scrolling.
async fn all_in_sight(tab: &Tab) {
    tab.until("scrollY === 0 && document.querySelector('.tx-match').getBoundingClientRect().bottom <= innerHeight")
        .await;
}

/// Waits for a troop's attribute, which may show only behind the result's dialog.
async fn troop_is(tab: &Tab, troop: &str, attribute: &str) {
    tab.until(&format!("!!document.querySelector(\"[data-troop='{troop}'][data-{attribute}]\")")).await;
}

/// A new page's map may still shift between the aim and the tap, which then selects nothing and is made again.
async fn select(tab: &Tab, troop: &str) {
    for _ in 0..5 {
        tab.eval(
            "globalThis.tapped = false, addEventListener('click', () => tapped = true, { once: true, capture: true })",
        )
        .await;
        tap(tab, &format!(".tx-match[data-can-act] [data-troop='{troop}'][data-stage=ready]")).await;
        tab.until("tapped && new Promise((done) => requestAnimationFrame(() => done(true)))").await;
        if tab.count(".tx-selected").await > 0 {
            return;
        }
    }
    panic!("no tap would select {troop}");
}

async fn drive(tab: &Tab, troop: &str, to: &str) {
    select(tab, troop).await;
    tap(tab, &format!("[data-stand='{to}']")).await;
    troop_is(tab, troop, &format!("at='{to}'")).await;
}

#[tokio::test]
async fn a_newcomer_passes_a_lesson_by_touch_and_goes_on_to_the_next() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set bots.pace_ms=0").await;
    let tab = browser.visit(&server.url()).await;
    tab.text(".burrow .lessons").await;
    tab.screenshot("lessons-home").await;
    tab.press("Lessons").await;
    tab.see("0 of 6 passed").await;
    tab.press("Moving: Start").await;
    tab.see("Reach the flag at 8,5.").await;
    tab.see("Select your tank").await;
    tab.screenshot("lesson-moving").await;

    tab.be_a_phone().await;
    all_in_sight(&tab).await;
    for (to, next) in [("3,3", "Turn 2 · par 3"), ("7,3", "Turn 3 · par 3")] {
        drive(&tab, "0:1", to).await;
        tap(&tab, "[data-act=end]").await;
        tab.see(next).await;
    }
    tab.see("Follow the road, and stop on the flag.").await;
    drive(&tab, "0:1", "8,5").await;
    assert_eq!(tab.text("dialog .verdict").await, "Passed in par!");
    assert!(!tab.text("dialog").await.contains("Rematch"));
    tab.screenshot("lesson-passed").await;

    tab.be_a_phone().await;
    tap(&tab, "dialog .next-steps .primary").await;
    tab.see("The enemy has 150 life").await;
    drive(&tab, "0:2", "5,2").await;
    drive(&tab, "0:1", "5,4").await;
    tap(&tab, "[data-act=end]").await;
    for (troop, forecast) in [("0:2", "Takes 62"), ("0:1", "Destroyed by 88")] {
        tap(&tab, &format!(".tx-match[data-can-act][data-round='2'] [data-troop='{troop}']")).await;
        // A finger's first tap on a target only shows the forecast.
        tap(&tab, "[data-target='1:1']").await;
        tab.see(forecast).await;
        all_in_sight(&tab).await;
        tap(&tab, "[data-act=attack]").await;
        troop_is(&tab, troop, "stage=spent").await;
    }
    tab.see("You took 2 turns. Par is 2.").await;

    tab.click("dialog a[href$=lessons]").await;
    tab.see("2 of 6 passed").await;
    tab.reload().await;
    assert!(tab.text("[data-lesson=moving]").await.contains("Best: 3"));
    tab.text("[data-lesson=striking-back].next").await;
    tab.screenshot("lessons").await;
}

#[tokio::test]
async fn a_lesson_that_is_lost_can_be_tried_again() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let tab = browser.visit(&format!("{}/#/game/tactics", server.url())).await;
    tab.prefer("dark", "reduce").await;
    tab.resize(1366, 768).await;
    tab.press("Lessons").await;
    tab.press("Striking back: Start").await;
    tab.see("Which of your troops can bear the first answer?").await;
    all_in_sight(&tab).await;
    attack(&tab, "0:2", "1:1").await;
    assert_eq!(tab.text("dialog .verdict").await, "Not this time");
    tab.key("Escape").await;
    tab.screenshot("lesson-lost").await;

    tab.press("Try again").await;
    tab.click("[data-troop='0:2'][data-stage=ready]").await;
    tab.see("Send your tank first.").await;
    tab.screenshot("lesson-hint").await;
    tab.open("#/game/tactics/lessons").await;
    tab.see("0 of 6 passed").await;
}
