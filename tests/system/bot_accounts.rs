//! Programs as players: the Python starter, the guide's walkthrough, and how bots are rated.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use warren_protocol::bot_accounts::RevokeBot;
use warren_protocol::lobby::{CreateTable, JoinTable, SeatPlan};
use warren_protocol::scoring::{GetLeaderboard, Ranking};
use warren_sdk::Error;
use warren_testkit::{eventually, soon};

use crate::harness::{Finished, Lines, Server, me, registered, table};
use crate::python::{Package, make_bot};

#[track_caller]
fn assert_finished(ran: &Finished) {
    assert!(ran.status == 0 && ran.stdout.contains(" in dice421-"), "{ran:?}");
}

#[tokio::test]
async fn the_starter_plays_the_server_until_its_token_is_revoked() {
    let (server, package) = tokio::join!(Server::embedded(), Package::install());
    let (ana, _) = registered(&server.url(), "Ana").await;
    let rex = make_bot(&ana, "Rex").await;
    assert_finished(&Finished::from(&mut package.starter("dice421", &server, &rex)).await);

    let mut connected = Lines::connect(server.gateway()).await;
    assert_eq!(connected.ok(json!({"type": "hello", "token": rex.token})).await["user"]["name"], "Rex [bot]");
    ana.call(&RevokeBot { bot: rex.bot.id.clone() }).await.unwrap();
    let farewell = loop {
        match connected.next().await {
            frame if frame["type"] == "heartbeat" => {}
            frame => break frame,
        }
    };
    assert_eq!((&farewell["type"], &farewell["error"]["code"]), (&json!("bye"), &json!("bad-token")));
    let ran = Finished::from(&mut package.starter("dice421", &server, &rex)).await;
    assert!(ran.status == 1 && ran.stderr.contains("valid token"), "{ran:?}");
}

#[tokio::test]
async fn bots_are_rated_only_against_other_peoples_bots_and_on_their_own_board() {
    let (server, package) = tokio::join!(Server::embedded(), Package::install());
    let url = server.url();
    let ((ana, _), (ben, _)) = tokio::join!(registered(&url, "Ana"), registered(&url, "Ben"));
    let (rex, pup, tin) = tokio::join!(make_bot(&ana, "Rex"), make_bot(&ana, "Pup"), make_bot(&ben, "Tin"));
    let is_unfair = |error| matches!(error, Error::Refused(refusal) if refusal.code == "rated-bots");

    let farm = table("dice421", [me(), SeatPlan::Invite { user: rex.bot.id.clone() }], json!({}));
    ana.call(&farm).await.unwrap();
    assert!(is_unfair(ana.call(&CreateTable { rated: true, ..farm }).await.unwrap_err()));

    let mut host = package.starter("dice421", &server, &rex).arg("--rated").stdout(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(host.stdout.take().unwrap()).lines();
    let first = soon("the table", said.next_line()).await.unwrap().unwrap();
    let id = first.strip_prefix("At table ").unwrap();
    assert!(is_unfair(ben.call(&JoinTable { table: id.parse().unwrap(), seat: None, pick: None }).await.unwrap_err()));
    let sibling = Finished::from(package.starter("dice421", &server, &pup).args(["--join", id])).await;
    assert!(sibling.status == 1 && sibling.stderr.contains("different owners"), "{sibling:?}");
    assert_finished(&Finished::from(package.starter("dice421", &server, &tin).args(["--join", id])).await);
    assert!(soon("the host's end", host.wait()).await.unwrap().success());

    let board = async |bots| {
        let leaders = ana.call(&GetLeaderboard { game: "dice421".into(), by: Ranking::Rating, bots }).await.unwrap();
        let mut names: Vec<_> = leaders.leaders.into_iter().map(|leader| leader.name).collect();
        names.sort();
        names
    };
    eventually("the match is scored", || async { board(true).await == ["Rex [bot]", "Tin [bot]"] }).await;
    assert!(board(false).await.is_empty());
    assert!(server.operate(&["leaderboard", "--bots"]).await.stdout.contains("Tin [bot]"));
}

#[tokio::test]
async fn the_guides_walkthrough_is_accepted_line_by_line() {
    let server = Server::embedded().await;
    let mut netcat = Lines::connect(server.gateway()).await;
    let commands = include_str!("../../proto-docs/README.md").lines().filter(|line| line.starts_with(r#"{"type""#));
    let (mut id, mut replies) = (Value::Null, Vec::new());
    for line in commands {
        let reply = netcat.ok(line.replace(r#""MATCH""#, &id.to_string()).parse().unwrap()).await;
        id = reply.get("match").cloned().unwrap_or(id);
        replies.push(reply);
    }
    assert!(replies.last().unwrap()["seq"].as_u64() > Some(0), "it ends with a move: {replies:?}");
}
