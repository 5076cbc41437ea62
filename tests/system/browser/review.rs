//! A review is read, and played on from.

use serde_json::json;
use warren_engine::Level;
use warren_protocol::review::GetReview;

use super::Browser;
use super::steps::resign;
use crate::harness::{Server, bot, guest, me, play_out, start_match, table};
use crate::reviews::{REVIEWED, badly_played};

const BOARD: &str = "document.querySelector('.stage').innerHTML";

#[tokio::test]
async fn each_games_review_shows_its_turning_points_on_the_board() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    let tab = browser.visit(&server.url()).await;
    for game in REVIEWED {
        let id = badly_played(&client, game).await;
        let mistakes = client.call(&GetReview { id: id.clone() }).await.unwrap().mistakes;
        tab.open(&format!("{}/#/result/{id}", server.url())).await;
        assert_eq!(tab.text(".result-actions .primary").await, "Review");
        tab.press("Review").await;
        let better = tab.text(".review-choice[data-better=true][aria-pressed=true] span").await;
        assert_eq!(tab.count(".turning-points li").await, 3, "{game}");
        assert_eq!(tab.count(".plot .point-number").await, 3, "{game}");
        tab.see(&format!("by about {} points", (100.0 * mistakes[0].loss).round())).await;
        tab.screenshot(&format!("review-{game}")).await;

        let advised = tab.eval(BOARD).await;
        tab.click(".review-choice[data-better=false]").await;
        tab.until(&format!("{BOARD} !== {advised}")).await;
        assert_ne!(tab.text(".review-choice[data-better=false]").await, better, "{game}");
        tab.screenshot(&format!("review-{game}-played")).await;

        tab.click(".turning-points li:nth-child(2) button").await;
        let moment = format!("viewer={}&at={}", mistakes[1].seat.0, mistakes[1].seat_at);
        tab.until(&format!("probe.all('.next-steps a').some((link) => link.href.endsWith('{moment}'))")).await;

        tab.eval("document.querySelector('.plot input').focus()").await;
        tab.key("ArrowLeft").await;
        tab.see("with nothing hidden").await;
        tab.gone(".turning-points [aria-pressed=true]").await;
    }
}

#[tokio::test]
async fn the_better_choice_is_tried_by_playing_on_from_a_turning_point() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    let id = badly_played(&client, "dice421").await;
    let tab = browser.visit(&format!("{}/#/review/{id}", server.url())).await;
    tab.see("Better").await;
    let table =
        "[probe.all('.slot .die').map((die) => die.ariaLabel), probe.all('.places .total').map((it) => it.innerText)]";
    let (reviewed, kept) = (tab.eval(table).await, tab.count(".slot[aria-pressed=true]").await);

    tab.press("Play on from here").await;
    // The other seat too, since a bot with new dice might end the match by itself.
    tab.press("Bramble").await;
    tab.click("dialog .primary").await;
    tab.until("location.hash.startsWith('#/match/') && document.title.includes('Your turn')").await;
    tab.text(".live .slot:enabled").await;
    assert_eq!(tab.eval(table).await, reviewed);
    assert_eq!(kept, 3, "the advice is to stand");
    tab.press("Stand").await;
    tab.until(
        "probe.all('.log li').some((line) => line.innerText.includes('Guest') && line.innerText.includes('stands'))",
    )
    .await;
    resign(&tab).await;
    assert_eq!(tab.text("dialog .next-steps .primary").await, "Review");
    tab.screenshot("review-offered").await;
}

#[tokio::test]
async fn both_choices_are_drawn_in_a_review_of_classic_invasion() {
    let browser = Browser::start().await;
    let server = Server::embedded().await;
    let (client, _) = guest(&server.url()).await;
    let options = json!({"move_in": true, "cards": true, "clocks": false, "board": "kesmere"});
    let id = start_match(&client, &table("invasion", [me(), bot(Level::Casual), bot(Level::Casual)], options)).await;
    play_out(&mut client.watch(&id, None).await.unwrap(), Level::Random).await;

    let tab = browser.visit(&format!("{}/#/review/{id}", server.url())).await;
    tab.text(".review-choice[data-better=true] span").await;
    tab.until("document.querySelector('.invasion-map .choice.better') !== null").await;
    tab.click(".review-choice[data-better=false]").await;
    tab.until("document.querySelector('.invasion-map .choice.played') !== null").await;
}
