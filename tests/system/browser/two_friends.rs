//! Two people, from registering to the leaderboard.

use serde_json::json;
use warren_testkit::eventually;

use super::steps::{attack, invite, load_duel, open_table, pass_turn, register, resign, set_up};
use super::{Browser, OTHER_HOST, Tab};
use crate::harness::Server;

#[tokio::test]
async fn two_friends_play_their_own_files_and_then_for_points() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (ana, bo) = (browser.visit(&server.url()).await, browser.visit(&server.url()).await);
    play_together(&ana, &bo).await;
}

#[tokio::test]
async fn all_of_it_works_over_plain_http_under_another_name() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let url = server.url().replace("127.0.0.1", OTHER_HOST);
    let (ana, bo) = (browser.visit(&url).await, browser.visit(&url).await);
    let withheld = "[isSecureContext, 'clipboard' in navigator, 'subtle' in crypto, 'randomUUID' in crypto]";
    assert_eq!(ana.eval(withheld).await, json!([false, false, false, false]));
    play_together(&ana, &bo).await;
}

async fn play_together(ana: &Tab, bo: &Tab) {
    register(ana, "Ana").await;
    register(bo, "Bożena").await;
    invite_to_own_files(ana).await;
    accept(bo).await;
    play_to_the_end(ana, bo).await;
    play_for_points(ana, bo).await;
}

async fn invite_to_own_files(ana: &Tab) {
    set_up(ana, "Tactics").await;
    invite(ana, "Bożena").await;
    ana.click("[data-map=own]").await;
    ana.upload("[name=map]", &[("duel.map", "1,1;road\n2,1;raod")]).await;
    assert!(ana.text(".faults").await.contains("duel.map, line 2"));
    assert_eq!(ana.text(".faults mark").await, "raod");
    load_duel(ana, "duel.map", ["1,1,1;tank", "2,1,1;recon"]).await;
    assert_eq!(ana.count(".problem").await, 0);

    ana.reload().await;
    ana.until("probe.all('.tx-preview [data-troop]').length === 2").await;
    ana.screenshot("new-table").await;
    let origin = ana.eval("location.origin").await;
    assert!(open_table(ana).await.starts_with(origin.as_str().unwrap()));
    ana.press("Copy").await;
    ana.see("The link is copied.").await;
    ana.screenshot("table").await;
}

async fn accept(tab: &Tab) {
    tab.press("Warren").await;
    tab.see("You are invited").await;
    tab.click(".resume a").await;
    tab.press("Accept").await;
    tab.text(".roster").await;
}

async fn play_to_the_end(ana: &Tab, bo: &Tab) {
    let life = "document.querySelector('[data-troop=\"1:1\"]')?.dataset.life";
    let unhurt = bo.until(life).await;
    attack(ana, "0:1", "1:1").await;
    let hurt = bo.until(&format!("{life} !== {unhurt} && {life}")).await;
    ana.click("[data-act=end]").await;
    bo.until("document.title.includes('Your turn')").await;
    ana.until("!document.title.includes('Your turn')").await;

    let story =
        bo.until("document.querySelector('.roster .awaited:last-child') && probe.all('.log')[0].innerText").await;
    bo.reload().await;
    assert_eq!(bo.until(life).await, hurt);
    bo.until(&format!("probe.all('.log')[0].innerText === {story}")).await;
    open_a_report(bo).await;

    pass_turn(bo).await;
    attack(ana, "0:1", "1:1").await;
    assert_eq!(ana.text(".verdict").await, "You win!");
    assert_eq!(bo.text(".verdict").await, "Ana won");
    ana.screenshot("finale").await;
    ana.press("Statistics").await;
    ana.see("Standings").await;
    ana.screenshot("result").await;
    bo.key("Escape").await;
}

async fn open_a_report(tab: &Tab) {
    let folder = tab.downloads().await;
    tab.press("Diagrams").await;
    tab.press("Search tree of Bożena’s army").await;
    tab.text("svg[aria-label='Search tree of Bożena’s army'] image").await;
    tab.screenshot("report").await;
    for (format, mark) in [("DOT", "recon"), ("SVG", "<svg"), ("PNG", "PNG"), ("PDF", "%PDF")] {
        tab.press(format).await;
        let file = folder.path().join(format!("tactics-army-2.{}", format.to_lowercase()));
        let holds_mark = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).to_lowercase().contains(&mark.to_lowercase());
        eventually("a report to be downloaded", || async { std::fs::read(&file).is_ok_and(holds_mark) }).await;
    }
    tab.key("Escape").await;
}

async fn play_for_points(ana: &Tab, bo: &Tab) {
    ana.press("Leaderboard").await;
    ana.see("The top place is free").await;
    set_up(bo, "Tactics").await;
    invite(bo, "Ana").await;
    bo.press("Rated").await;
    open_table(bo).await;
    accept(ana).await;
    // A lot decides who begins, and the match is void unless both play.
    let is_hers =
        ana.until("document.querySelector('.roster .awaited') && [document.title.includes('Your turn')]").await;
    for tab in if is_hers[0] == true { [ana, bo] } else { [bo, ana] } {
        tab.until("document.title.includes('Your turn')").await;
        pass_turn(tab).await;
    }
    bo.see("Round 2").await;
    resign(bo).await;
    assert_eq!(ana.text(".verdict").await, "You win!");
    ana.key("Escape").await;

    ana.press("Leaderboard").await;
    let first = ana.text(".leaders tbody tr").await;
    assert_eq!(first.split_whitespace().take(3).collect::<Vec<_>>(), ["1", "Ana", "8"]);
    ana.screenshot("leaderboard").await;
    ana.click(".leaders tbody a").await;
    ana.until("probe.all('.listing').length === 2").await;
    assert!(ana.text(".figures").await.contains("100%"));
    ana.screenshot("player").await;
}
