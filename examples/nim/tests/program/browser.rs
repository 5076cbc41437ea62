//! Nim in Chromium.

use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Child;
use warren_testkit::browser::{Browser, Tab};
use warren_testkit::soon;

use crate::nim;

/// `nim serve` on free ports. It is killed when dropped.
struct Server {
    url: String,
    _process: Child,
    _data: TempDir,
}

impl Server {
    async fn start() -> Server {
        let data = tempfile::tempdir().unwrap();
        let mut command = nim(data.path(), "serve --json --http 127.0.0.1:0 --tcp 127.0.0.1:0");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = soon("the server's address", lines.next_line()).await.unwrap().expect("the server has ended");
        let addresses: Value = serde_json::from_str(&line).unwrap();
        Server { url: addresses["http"].as_str().unwrap().to_owned(), _process: process, _data: data }
    }
}

/// Waits for a turn with fewer stones than `before`, and gives the heaps.
async fn next_turn(tab: &Tab, before: usize) -> Vec<usize> {
    tab.until(&format!("probe.all('.nim-stone:enabled').length && probe.all('.nim-stone').length < {before}")).await;
    let heaps = tab.eval("probe.all('.nim-heap').map((heap) => heap.querySelectorAll('.nim-stone').length)").await;
    serde_json::from_value(heaps).unwrap()
}

/// Plays the first seat perfectly. `take` is given a heap, from 1, and a count.
async fn win(tab: &Tab, take: impl AsyncFn(usize, usize)) {
    let mut stones = usize::MAX;
    loop {
        let heaps = next_turn(tab, stones).await;
        let sum = heaps.iter().fold(0, |sum, left| sum ^ left);
        let (heap, left) = (1..).zip(&heaps).find(|&(_, &left)| left ^ sum < left).expect("no move wins");
        let count = left - (left ^ sum);
        take(heap, count).await;
        stones = heaps.iter().sum();
        if count == stones {
            return;
        }
    }
}

#[tokio::test]
async fn a_visitor_goes_from_the_home_page_to_a_win_over_the_strong_bot() {
    let browser = Browser::start().await;
    let server = Server::start().await;
    let tab = browser.visit(&server.url).await;
    tab.see("Three heaps of stones.").await;
    assert_eq!(tab.eval("probe.all('[data-game]').map((it) => it.dataset.game)").await, json!(["nim"]));
    tab.until("probe.all('img[src$=\"nim/cover.svg\"]')[0].naturalWidth").await;
    tab.screenshot("nim-home").await;
    tab.press("Strong").await;
    tab.press("Nim: Play the computer").await;

    tab.press("3 stones from heap 2").await;
    assert_eq!(tab.count(".nim-stone[aria-pressed=true]").await, 3);
    tab.screenshot("nim-match").await;
    tab.prefer("dark", "no-preference").await;
    tab.screenshot("nim-match-dark").await;
    win(&tab, async |heap, count| {
        tab.click(&format!(".nim-heap:nth-child({heap}) .nim-stone:nth-child({count})")).await;
        tab.press("Take").await;
    })
    .await;
    tab.see("You win!").await;
    tab.see("takes 1 stone from heap 1.").await;

    tab.press("Replay").await;
    tab.press("To the end").await;
    tab.gone(".nim-stone").await;
    tab.press("To the start").await;
    tab.until("probe.all('.nim-stone:disabled').length === 15").await;
}

#[tokio::test]
async fn in_french_the_game_and_its_refusals_are_in_english_and_keys_play_it() {
    let browser = Browser::start().await;
    let server = Server::start().await;
    let tab = browser.visit(&server.url).await;
    tab.prefer_languages("fr").await;
    tab.see("Three heaps of stones.").await;
    tab.press("Nim: Défier l’ordinateur").await;
    tab.press("Règles").await;
    tab.see("Whoever takes the last stone wins.").await;
    tab.screenshot("nim-rules").await;
    tab.key("Escape").await;
    tab.gone("dialog").await;

    tab.see("Choose stones from one heap.").await;
    tab.key("t").await;
    assert_eq!(tab.text(".toast.bad").await, "Take at least one stone.");
    win(&tab, async |heap, count| {
        for _ in 0..count {
            tab.key(&heap.to_string()).await;
        }
        tab.key("t").await;
    })
    .await;
    tab.see("Vous avez gagné").await;
}
