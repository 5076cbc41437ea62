//! Matches that were in play when release 0.1.0 was killed. Those in `tests/frozen` are all paused.
//!
//! The backup was made by that release. It has three matches of Tactics, which Ben had left 41 s before, on his turn,
//! while Ada stayed: one with a week's clock, one with none, and one with none in which she had called in a bot for him.

use std::time::Instant;

use warren_engine::Seat;
use warren_protocol::matches::{Claim, GetAbsences, Remedy};

use super::*;

/// As that release told Ada just before it was killed.
const LEFT_MS: i64 = 604_753_937;
const AWAY_MS: i64 = 40_990;
/// It stored the time once a second, and reviewed absences every five.
const SLACK_MS: i64 = 6_000;

#[tokio::test]
async fn they_keep_their_seats_clocks_and_absences() {
    let mut server = Server::unstarted().await;
    let backup = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/system/frozen/in-play-0.1.0.jsonl");
    server.operate(&["restore", backup.to_str().unwrap(), "--json"]).await.json();
    let began = Instant::now();
    server.add("--set lobby.claim_seconds=30 --set lobby.drop_seconds=1").await.ready().await;
    let is_plausible = |spent_ms: i64| (-SLACK_MS..began.elapsed().as_millis() as i64 + SLACK_MS).contains(&spent_ms);

    let ada = Client::connect(&server.url()).await.unwrap();
    ada.call(&LogIn { name: "Ada".to_owned(), password: PASSWORD.to_owned() }).await.unwrap();
    let matches = ada.call(&ListMatches { scope: Scope::Mine, over: Some(false), before: None }).await.unwrap().matches;
    let [with_bot, untimed, timed] = &matches[..] else { panic!("{matches:?}") };
    assert_eq!(with_bot.progress.stand_ins, [Seat(0)]);
    assert!(is_plausible(LEFT_MS - i64::from(timed.progress.prompts[0].left_ms.unwrap())), "{timed:?}");

    for MatchSummary { about, .. } in &matches {
        assert_eq!(
            about.players.iter().map(|player| player.name.as_deref().unwrap()).collect::<Vec<_>>(),
            ["Ben", "Ada"]
        );
        eventually("Ben alone to be away, for as long as he was", async || {
            let absences = ada.call(&GetAbsences { id: about.id.clone() }).await.unwrap().absences;
            matches!(&absences[..], [ben] if ben.seat == Seat(0) && is_plausible(ben.away_ms - AWAY_MS))
        })
        .await;
    }
    let claim = Claim { id: untimed.about.id.clone(), seat: Seat(0), remedy: Remedy::Win };
    eventually("the win to be Ada's to claim", async || ada.call(&claim).await.is_ok()).await;
}
