//! What an operator does, and what happens to them.

mod admin;
mod backup;
mod diagnosis;
mod outages;
mod retention;

use serde_json::json;
use warren_protocol::MatchId;
use warren_protocol::matches::Resign;
use warren_protocol::scoring::{GetResult, MatchResult};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::harness::{Ran, Server, me, start_match, table};

/// Runs a command on a server's data and broker, for JSON.
async fn operate(server: &Server, arguments: &[&str]) -> Ran {
    server.operate(&[arguments, &["--json"]].concat()).await
}

/// A match of 421 in which the host has both seats, so that nothing moves unless the test moves it.
async fn solitaire(host: &Client) -> MatchId {
    start_match(host, &table("dice421", [me(), me()], json!({}))).await
}

/// Resigns, and waits for the match to be counted.
async fn finish(host: &Client, id: &MatchId) -> MatchResult {
    host.call(&Resign { id: id.clone(), seat: None }).await.unwrap();
    let result = GetResult { id: id.clone() };
    eventually("the match to be counted", || async { host.call(&result).await.is_ok() }).await;
    host.call(&result).await.unwrap()
}
