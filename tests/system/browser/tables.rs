//! Tables, and what can happen to a match around its moves.

use warren_testkit::eventually;

use super::Browser;
use super::steps::{attack, link, load_duel, pass_turn, resign, set_up};
use crate::harness::{Finished, Server, warren};

#[tokio::test]
async fn a_friend_joins_by_link_and_they_pause_are_watched_and_play_again() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let host = browser.visit(&server.url()).await;
    host.press("Tactics: A friend").await;
    let friend = browser.visit(&link(&host).await).await;
    friend.screenshot("invitation").await;
    friend.press("Take a seat").await;

    host.press("Match settings").await;
    let watcher = browser.visit(&link(&host).await).await;
    watcher.see("Watching").await;
    assert_eq!(watcher.count("[aria-label=Resign]").await, 0);
    host.screenshot("settings").await;
    host.press("2×").await;
    watcher.see("Clocks now run for 2× their usual length.").await;
    host.press("Pause").await;
    friend.press("Resume").await;
    watcher.see("The match goes on.").await;

    resign(&friend).await;
    assert!(watcher.text(".verdict").await.ends_with(" won"));
    let old = host.eval("location.hash").await;
    host.press("Rematch").await;
    friend.see("invites you to Tactics").await;
    friend.press("Rematch").await;
    let new =
        host.until(&format!("location.hash.startsWith('#/match/') && location.hash !== {old} && location.hash")).await;
    friend.until(&format!("location.hash === {new}")).await;
}

#[tokio::test]
async fn the_host_removes_someone_and_fills_the_seats_with_bots() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let host = browser.visit(&server.url()).await;
    host.press("Invasion: A friend").await;
    let other = browser.visit(&link(&host).await).await;
    other.press("Take a seat").await;
    host.until("probe.all('.table-seat.taken').length === 2").await;
    host.choose("[name=seat-1]", "Strong bot").await;
    host.press("Remove").await;
    other.press("Take a seat").await;
    other.see("The host has removed you from this table.").await;
    host.choose("[name=seat-2]", "Random bot").await;
    let players = host.text(".roster").await;
    assert!(players.contains("Strong bot") && players.contains("Random bot"), "{players}");
    other.see("Watching").await;
}

#[tokio::test]
async fn alone_against_the_computer_there_is_no_clock_unless_chosen() {
    let (browser, server) = tokio::join!(Browser::start(), Server::embedded());
    let tab = browser.visit(&server.url()).await;
    let clocks = async || {
        tab.text(".roster .awaited").await;
        tab.count(".roster .clock").await
    };
    tab.press("Creatures: Play the computer").await;
    assert_eq!(clocks().await, 0);
    set_up(&tab, "Creatures").await;
    tab.press("Start the match").await;
    assert_eq!(clocks().await, 0);
    for chosen in [false, true] {
        set_up(&tab, "421").await;
        if chosen {
            tab.press("Turn clocks").await;
        }
        tab.press("Start the match").await;
        assert_eq!(clocks().await, u64::from(chosen));
    }
}

#[tokio::test]
async fn whoever_stays_claims_the_win() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set lobby.claim_seconds=1 --set lobby.drop_seconds=1").await;
    let host = browser.visit(&server.url()).await;
    host.press("Tactics: A friend").await;
    let friend = browser.visit(&link(&host).await).await;
    friend.press("Take a seat").await;
    pass_turn(&host).await;
    friend.until("document.title.includes('Your turn')").await;
    friend.eval("void setTimeout(() => location.assign('about:blank'))").await;
    host.see("Claim the win").await;
    host.screenshot("absence").await;
    host.press("Claim the win").await;
    host.click("dialog .danger").await;
    assert_eq!(host.text(".verdict").await, "You win!");
}

#[tokio::test]
async fn one_device_plays_both_seats_through_a_restart_and_then_sees_the_replay() {
    let browser = Browser::start().await;
    let mut server = Server::embedded().await;
    let tab = browser.visit(&server.url()).await;
    set_up(&tab, "Tactics").await;
    tab.choose("[name=seat-1]", "Me").await;
    tab.click("[data-map=own]").await;
    load_duel(&tab, "duel.map", ["1,1,1;mech", "2,1,1;tank"]).await;
    tab.press("Start the match").await;
    tab.text(".tx-match[data-can-act]").await;

    // A move made while the server is away is carried out once it is back, and once only.
    server.processes[0].kill().await;
    tab.see("Reconnecting…").await;
    tab.screenshot("reconnecting").await;
    pass_turn(&tab).await;
    server.processes[0].restart().await;
    tab.text(".roster .awaited:last-child").await;
    assert_eq!(tab.text(".reconnecting").await, "");
    attack(&tab, "1:1", "0:1").await;
    assert!(tab.text(".verdict").await.ends_with("(2) won"));

    tab.press("Replay").await;
    let troops = |count| format!("probe.all('.replaying [data-troop]').length === {count}");
    tab.until(&troops(2)).await;
    tab.click(".transport .primary").await;
    tab.see("Winner").await;
    tab.until(&troops(1)).await;
    tab.screenshot("replay").await;
    tab.key(",").await;
    tab.until(&troops(2)).await;

    let moment = tab.text(".counter").await;
    tab.choose("[data-key='Seen by']", "A spectator").await;
    tab.until("location.hash.includes('viewer=spectator&at=')").await;
    tab.reload().await;
    assert_eq!(tab.text(".counter").await, moment);

    let folder = tab.downloads().await;
    tab.press("Download the match").await;
    let id = tab.eval("location.hash.split(/[/?]/)[2]").await;
    let file = folder.path().join(format!("{}.json", id.as_str().unwrap()));
    eventually("the match to be downloaded", || async { file.metadata().is_ok_and(|file| file.len() > 0) }).await;
    let verified = Finished::from(warren(["verify"]).arg(file)).await;
    assert_eq!(verified.status, 0, "{}", verified.stderr);
}
