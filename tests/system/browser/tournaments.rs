//! A tournament from its form to its champion, and a quick match.

mod leagues;

use warren_protocol::tournaments::StartTournament;

use super::Browser;
use super::steps::{link, register, resign};
use crate::harness::{Server, guest};
use crate::tournaments::{among_bots, duels};

#[tokio::test]
async fn two_people_and_a_bot_play_a_knockout_to_its_champion() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ana, ben) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    register(&ana, "Ana").await;
    ana.press("Tournaments").await;
    ana.see("There is no tournament yet").await;
    ana.press("New tournament").await;
    ana.text(".game-tactics").await;
    ana.screenshot("tournament-form").await;
    ana.fill("[name=tournament]", "Spring <b>Cup</b>").await;
    ana.choose("[data-key=Game]", "421").await;
    ana.text(".game-dice421").await;
    ana.press("Open for entries").await;
    ana.see("This game needs at least 2 players").await;
    let address = link(&ana).await;

    ben.press("Tournaments").await;
    ben.press("Spring <b>Cup</b>").await;
    ben.press("Take part").await;
    ana.see("1 of 64").await;
    ana.press("Take part").await;
    ana.see("2 of 64").await;
    ana.press("Strong bot").await;
    ben.see("3 of 64").await;
    ana.screenshot("tournament-entries").await;
    ana.press("Start the tournament").await;
    ana.see("Your match is ready").await;
    ben.see("Bye").await;
    ana.screenshot("tournament-called").await;

    // Ana gives her match up, so the bot meets Ben, who is called wherever he is.
    ben.press("Tournaments").await;
    ana.press("Play now").await;
    resign(&ana).await;
    ana.screenshot("tournament-match-over").await;
    ana.press("Back to the tournament").await;
    ben.text(".calls .urgent").await;
    ben.screenshot("tournament-list").await;
    ben.press("Play now").await;
    ana.see("In play").await;
    resign(&ben).await;
    ana.see("Strong bot is the champion").await;
    assert_eq!((ana.count(".fixture").await, ana.count(".fixture .won").await), (3, 3));

    ben.open(&address).await;
    ben.prefer("dark", "reduce").await;
    ben.see("Strong bot is the champion").await;
    ben.screenshot("tournament-champion").await;
    ben.press("Diagrams").await;
    ben.text(".report-picture image").await;
    ben.screenshot("tournament-report").await;
}

#[tokio::test]
async fn a_visitor_follows_bots_through_a_round_robin() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (host, _) = guest(&server.url()).await;
    let tournament = among_bots(&host, duels("League", "round-robin"), 3).await;
    let tab = browser.visit(&format!("{}/#/tournament/{tournament}", server.url())).await;
    tab.see("3 of 16").await;
    host.call(&StartTournament { tournament }).await.unwrap();
    tab.see("is the champion").await;
    tab.see("Casual bot 3 sits this round out").await;
    let points = "probe.all('.data-table td b').reduce((sum, it) => sum + Number(it.innerText), 0)";
    assert_eq!(tab.eval(points).await, 6);
    tab.screenshot("tournament-round-robin").await;
    tab.press("Result").await;
    tab.see("Replay").await;
}

#[tokio::test]
async fn quick_match_brings_two_visitors_together() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ana, ben) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    ana.press("Invasion: Quick match").await;
    ana.see("It needs 2 more players").await;
    ana.press("Stop looking").await;
    ana.gone(".calls-item").await;
    ana.press("421: Quick match").await;
    ana.see("Looking for a match of 421").await;
    ana.screenshot("quick-match").await;
    ana.open("#/players").await;
    ana.see("Looking for a match of 421").await;

    ben.press("421: Quick match").await;
    let at_match = "location.hash.startsWith('#/match/dice421-') && location.hash";
    assert_eq!(ana.until(at_match).await, ben.until(at_match).await);
    ana.gone(".calls-item").await;
    resign(&ben).await;
    ana.see("You win").await;
}
