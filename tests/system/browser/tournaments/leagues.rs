//! Leagues: a live Swiss with its host's tools, and a round robin by the day on the host's own map.

use diesel::connection::SimpleConnection;
use warren_store::Db;

use crate::browser::Browser;
use crate::browser::steps::{link, register, resign, say};
use crate::harness::Server;

/// Moves on the clock that a league's deadlines are set on.
async fn pass_days(server: &Server, days: i64) {
    let ms = days * 24 * 3_600_000;
    let jump = format!("UPDATE lobby_uptime SET total = total + {ms}, unbroken = unbroken + {ms}");
    let db = Db::sqlite(&server.data().join("warren.db")).unwrap();
    db.write(move |conn| conn.batch_execute(&jump)).await.unwrap();
}

#[tokio::test]
async fn a_host_extends_a_deadline_and_undoes_a_walkover_in_a_swiss_league() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ana, ben) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    register(&ana, "Ana").await;
    register(&ben, "Ben").await;
    ana.open("#/tournaments/new").await;
    ana.choose("[data-key=Game]", "421").await;
    ana.text(".game-dice421").await;
    ana.fill("[name=tournament]", "Winter league").await;
    ana.fill("[name=description]", "Thursdays at <b>eight</b>.\nThe loser brings cake.").await;
    ana.eval("document.querySelector('[name=start]').value = new Date(Date.now() + 3e8).toISOString().slice(0, 16)")
        .await;
    for choice in ["League", "Swiss", "Live"] {
        ana.press(choice).await;
    }
    ana.choose("[data-key=Rounds]", "3").await;
    ana.screenshot("league-form").await;
    ana.press("Open for entries").await;
    ana.see("It starts by itself on").await;
    ana.press("Take part").await;
    ana.see("1 of 64").await;
    ben.open(&link(&ana).await).await;
    ben.see("Thursdays at <b>eight</b>.").await;
    ben.press("Take part").await;
    ana.see("2 of 64").await;
    ana.press("Casual bot").await;
    ben.see("3 of 64").await;
    ben.screenshot("league-entries").await;
    ana.press("Start the tournament").await;
    ben.see("Deadline:").await;
    say(&ben, "I am away this week").await;
    ana.see("I am away this week").await;

    ana.press("Extend").await;
    ana.screenshot("league-extension").await;
    ana.press("1 day").await;
    ben.see("Round 1: extended by 1 day.").await;
    ben.press("Tournaments").await;
    ben.see("To be played").await;
    assert_eq!(ben.count(".calls-item").await, 0, "nothing is urgent until an opponent is there");
    ana.press("I am ready").await;
    ben.text(".calls .urgent").await;
    ana.screenshot("league-ready").await;
    ana.press("Not now").await;
    ben.gone(".calls-item").await;

    pass_days(&server, 8).await;
    ana.see("Round 2").await;
    ana.click("[data-key=round-0]").await;
    ana.see("Walkover").await;
    ana.screenshot("league-walkover").await;
    ana.press("Undo walkover").await;
    ana.click("dialog .danger").await;
    ana.see("Round 1: the walkover between Ana and Ben was undone.").await;
    ana.screenshot("league-reopened").await;
    ana.click("[data-key=ready-0]").await;
    ben.see("An opponent is ready to play").await;
    ben.press("Play now").await;
    ana.text(".roster").await;
    resign(&ben).await;
    ana.press("Back to the tournament").await;
    ana.until("probe.all('.standings tbody tr')[0]?.innerText.includes('Ana')").await;
    ana.press("Diagrams").await;
    ana.text(".report-picture image").await;
    ana.screenshot("league-report").await;
}

#[tokio::test]
async fn by_the_day_all_rounds_start_at_once_on_the_hosts_map() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let ana = browser.visit(&server.url()).await;
    register(&ana, "Ana").await;
    ana.open("#/tournaments/new").await;
    ana.press("League").await;
    ana.choose("[data-key='Time for each round']", "All rounds at once").await;
    ana.click("[data-map=own]").await;
    // So long that no bot can win with its first turn.
    let road: String = (1..=30).map(|x| format!("{x},1;road\n")).collect();
    ana.drop_files("[name=map]", &[("lane.map", &road)]).await;
    ana.upload("[name=army1]", &[("first.army", "1,1,1;mech")]).await;
    ana.upload("[name=army2]", &[("second.army", "30,1,1;mech")]).await;
    ana.until("probe.all('.tx-preview [data-troop]').length === 2").await;
    ana.screenshot("league-daily-form").await;
    ana.press("Open for entries").await;
    ana.press("Take part").await;
    for count in 1..3 {
        ana.see(&format!("{count} of 16")).await;
        ana.press("Casual bot").await;
    }
    ana.see("3 of 16").await;
    ana.press("Start the tournament").await;
    ana.until("probe.all('.agenda a').length === 2").await;
    ana.see("1 day a turn").await;
    assert_eq!(ana.count(".calls-item").await, 0);
    ana.screenshot("league-daily").await;
    ana.press("Go to the match").await;
    ana.until("probe.all('.tx-match [data-troop]').length === 2").await;
    assert_eq!(ana.count(".calls-item").await, 0, "the other match can wait");
}

#[tokio::test]
async fn a_knockout_league_shows_each_rounds_deadline() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let ana = browser.visit(&server.url()).await;
    register(&ana, "Ana").await;
    ana.open("#/tournaments/new").await;
    for choice in ["League", "Knockout", "Live", "Open for entries", "Take part"] {
        ana.press(choice).await;
    }
    for count in 1..3 {
        ana.see(&format!("{count} of 64")).await;
        ana.press("Casual bot").await;
    }
    ana.see("3 of 64").await;
    ana.press("Start the tournament").await;
    ana.text(".bracket-rounds .deadline").await;
    ana.see("Your matches").await;
    ana.screenshot("league-knockout").await;
}
