//! Ratings beside names, and on a player's page.

use serde_json::json;
use warren_engine::Seat;
use warren_protocol::lobby::SeatPlan;
use warren_protocol::matches::{Claim, Remedy, Resign};
use warren_protocol::scoring::GetResult;
use warren_testkit::eventually;

use super::steps::submit_login;
use super::{Browser, Tab};
use crate::harness::{PASSWORD, Server, me, registered, table};
use crate::players::start;
use crate::ratings::{each_makes_a_move, quick_win, rated_match};

async fn logged_in(browser: &Browser, url: &str, name: &str) -> Tab {
    let tab = browser.visit(url).await;
    tab.press("Log in").await;
    submit_login(&tab, name, PASSWORD).await;
    tab.gone("dialog").await;
    tab
}

#[tokio::test]
async fn a_result_says_what_it_paid_and_why() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let url = server.url();
    let ((ana, anas), (ben, bens)) = tokio::join!(registered(&url, "Ana"), registered(&url, "Benedict"));
    let tab = logged_in(&browser, &url, "Ana").await;
    let watch_ben_resign = async |after_moves: bool| {
        let id = rated_match(&ana, &ben).await;
        if after_moves {
            each_makes_a_move(&[&ana, &ben], &id).await;
        }
        tab.open(&format!("#/match/{id}")).await;
        tab.text(".roster .awaited").await;
        ben.call(&Resign { id, seat: None }).await.unwrap();
        tab.see("The match is over").await;
    };

    watch_ben_resign(false).await;
    for headline in ["dialog .verdict", ".outcome h2"] {
        tab.until(&format!("document.querySelector('{headline}').textContent === 'Void'")).await;
    }
    assert_eq!(tab.count("dialog td").await, 0);
    tab.screenshot("result-void").await;

    watch_ben_resign(true).await;
    tab.until("document.querySelector('dialog').innerText.includes('+105')").await;
    tab.screenshot("result-rated").await;
    tab.key("Escape").await;
    tab.see("Your rating: +105").await;
    assert_eq!(tab.text(".roster .rating").await, "1105?");
    tab.screenshot("roster-ratings").await;

    for (winner, loser) in [(&ana, &ben), (&ben, &ana), (&ana, &ben), (&ana, &ben)] {
        quick_win(winner, loser).await;
    }
    watch_ben_resign(true).await;
    assert!(tab.text("dialog .reduced").await.contains("played each other"));
    tab.screenshot("result-repeat").await;
    tab.press("Statistics").await;
    assert!(tab.text(".page .reduced").await.contains("played each other"));
    tab.screenshot("result-page").await;

    tab.open(&format!("#/player/{}", bens.user.id)).await;
    assert_eq!(tab.eval("probe.all('.head-to-head td').map((it) => it.innerText)").await, json!(["5", "0", "1"]));
    assert_eq!(tab.count(".rating-graph circle").await, 5);
    for words in ["Void", "-105", "Did not count", "Block"] {
        tab.see(words).await;
    }
    tab.screenshot("player-ratings").await;
    tab.eval("document.querySelector('.player-page > .stack').remove()").await;
    tab.screenshot("player-history").await;
    tab.open(&format!("#/player/{}", anas.user.id)).await;
    assert_eq!(tab.count(".head-to-head").await, 0);
    tab.press("Leaderboard").await;
    tab.press("421").await;
    tab.see("Benedict").await;
    tab.screenshot("leaderboard-ratings").await;
}

#[tokio::test]
async fn the_ratings_on_a_page_are_asked_for_together_and_once() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let url = server.url();
    let ((ana, anas), (ben, bens)) = tokio::join!(registered(&url, "Ana"), registered(&url, "Ben"));
    quick_win(&ana, &ben).await;
    let tab = browser.visit(&url).await;
    let users = json!([anas.user.id, bens.user.id, anas.user.id, "0".repeat(32), null]);
    tab.eval(&format!(
        "probe.import('parts/rating.js').then(({{ rating }}) => {{
            const send = WebSocket.prototype.send;
            globalThis.asked = 0;
            WebSocket.prototype.send = function (text) {{ asked += text.includes('score.ratings'); send.call(this, text) }};
            globalThis.draw = () => {users}.map((user) => rating(user, 'dice421'));
            globalThis.first = draw();
        }})"
    ))
    .await;
    tab.until("first[0].textContent").await;
    let shown = tab.eval("draw().map((it) => it.hidden || it.textContent)").await;
    assert_eq!((shown, tab.eval("asked").await), (json!(["1105?", "895?", "1105?", true, true]), json!(1)));
}

#[tokio::test]
async fn a_claimed_match_is_not_called_a_resignation() {
    let browser = Browser::start().await;
    let server = Server::embedded_with("--set lobby.claim_seconds=0 --set lobby.drop_seconds=1").await;
    let url = server.url();
    let ((ben, _), (ana, anas)) = tokio::join!(registered(&url, "Ben"), registered(&url, "Ana"));
    let id = start(&ben, &ana, table("tactics", [me(), SeatPlan::Open], json!({}))).await;
    drop(ben);
    let claim = Claim { id: id.clone(), seat: Seat(0), remedy: Remedy::Win };
    eventually("the match may be claimed", async || ana.call(&claim).await.is_ok()).await;
    eventually("it is counted", async || ana.call(&GetResult { id: id.clone() }).await.is_ok()).await;

    let tab = browser.visit(&url).await;
    for route in [format!("match/{id}"), format!("result/{id}"), format!("player/{}", anas.user.id)] {
        tab.open(&format!("#/{route}")).await;
        tab.see("Ben was away, and the match was claimed").await;
        assert_eq!(tab.eval("document.body.innerText.includes('resignation')").await, false);
    }
}
