//! What moves a rating, and what does not.

use serde_json::json;
use warren_engine::Seat;
use warren_protocol::MatchId;
use warren_protocol::lobby::{CreateTable, SeatPlan};
use warren_protocol::matches::Resign;
use warren_protocol::scoring::{GetPlayerStats, GetResult, MatchResult, Reduction};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::harness::{Server, me, play_a_while, registered, table};
use crate::players::start;

/// A rated match of 421, with the host in the first seat.
pub async fn rated_match(host: &Client, other: &Client) -> MatchId {
    start(host, other, CreateTable { rated: true, ..table("dice421", [me(), SeatPlan::Open], json!({})) }).await
}

/// Plays until giving up no longer makes the match void. `clients` has the holder of each seat.
pub async fn each_makes_a_move(clients: &[&Client], id: &MatchId) {
    let mut waiting: Vec<Seat> = Seat::all(clients.len() as u8).collect();
    while !waiting.is_empty() {
        let prompts = clients[0].watch(id, None).await.unwrap().progress.prompts;
        let next = prompts.iter().min_by_key(|prompt| !prompt.awaited).expect("the match is over").seat;
        play_a_while(clients, id, 1).await;
        waiting.retain(|seat| *seat != next);
    }
}

/// Has `loser` resign, and waits for the match to be counted.
pub async fn resigned(loser: &Client, id: &MatchId) -> MatchResult {
    loser.call(&Resign { id: id.clone(), seat: None }).await.unwrap();
    let result = async || loser.call(&GetResult { id: id.clone() }).await;
    eventually("the match to be counted", async || result().await.is_ok()).await;
    result().await.unwrap()
}

/// A rated match that `loser` gives up after a move each.
pub async fn quick_win(winner: &Client, loser: &Client) -> MatchResult {
    let id = rated_match(winner, loser).await;
    each_makes_a_move(&[winner, loser], &id).await;
    resigned(loser, &id).await
}

#[tokio::test]
async fn a_match_given_up_at_once_is_void_and_five_quick_wins_are_all_that_pay() {
    let server = Server::embedded().await;
    let url = server.url();
    let ((ana, login), (ben, _), (cai, _)) =
        tokio::join!(registered(&url, "Ana"), registered(&url, "Ben"), registered(&url, "Cai"));
    let stats = async || ana.call(&GetPlayerStats { user: login.user.id.clone() }).await.unwrap().games.pop();

    let void = resigned(&ben, &rated_match(&ana, &ben).await).await;
    assert!(void.ended.void && void.rating_changes.is_empty() && stats().await.is_none());

    for _ in 0..5 {
        assert!(quick_win(&ana, &ben).await.rating_changes[0] > 0);
    }
    for (loser, reason) in [(&ben, Reduction::Repeat), (&cai, Reduction::Newcomer)] {
        let result = quick_win(&ana, loser).await;
        assert_eq!((result.rating_changes, result.payouts[0].reduced), (vec![0, 0], Some(reason)));
    }
    assert_eq!(stats().await.map(|it| (it.points, it.wins)), Some((40, 7)));
}
