//! What the server makes of a lesson.

use serde_json::json;
use warren_engine::{Level, Seat};
use warren_protocol::lobby::{CreateTable, Rematch, SeatPlan};
use warren_protocol::matches::{ListMatches, Scope};
use warren_protocol::scoring::{GetPlayerStats, GetResult};
use warren_testkit::{eventually, soon};

use crate::harness::{Server, bot, guest, me, registered, start_match, table};
use crate::players::start;

fn lesson(name: &str, opponent: SeatPlan) -> CreateTable {
    table("tactics", [me(), opponent], json!({"lesson": name}))
}

#[tokio::test]
async fn a_lesson_counts_for_nothing_and_its_rematch_keeps_the_seats() {
    let server = Server::embedded_with("--set bots.pace_ms=0").await;
    let (ana, login) = registered(&server.url(), "Ana").await;
    let rated = ana.call(&CreateTable { rated: true, ..lesson("moving", SeatPlan::Open) }).await.unwrap_err();
    assert!(rated.to_string().contains("A lesson cannot be rated"), "{rated}");

    let id = start_match(&ana, &lesson("moving", bot(Level::Strong))).await;
    let mut watcher = ana.watch(&id, None).await.unwrap();
    for (x, y) in [(3, 3), (7, 3), (8, 5)] {
        soon("a turn", watcher.until(|it| it.prompt().is_some())).await.unwrap();
        watcher.act(&json!({"type": "move", "troop": 1, "to": {"x": x, "y": y}})).await.unwrap();
        if !watcher.is_over() {
            watcher.act(&json!({"type": "end"})).await.unwrap();
        }
    }
    assert_eq!(watcher.progress.result.as_ref().unwrap().winners(), [Seat(0)]);
    eventually("the match to be stored", async || ana.call(&GetResult { id: id.clone() }).await.is_ok()).await;
    assert!(ana.call(&GetPlayerStats { user: login.user.id.clone() }).await.unwrap().games.is_empty());

    let again = ana.call(&Rematch { id }).await.unwrap().started.unwrap();
    assert_eq!(ana.watch(&again, None).await.unwrap().about.players[0].user, Some(login.user.id));
}

#[tokio::test]
async fn a_new_lesson_ends_only_the_last_that_its_host_took_alone() {
    let (server, computer) = (Server::embedded().await, || bot(Level::Casual));
    let url = server.url();
    let ((ana, _), (ben, _)) = tokio::join!(guest(&url), guest(&url));
    let ordinary = start_match(&ana, &table("tactics", [me(), computer()], json!({}))).await;
    let shared = start(&ana, &ben, lesson("focus", SeatPlan::Open)).await;
    let bens = start_match(&ben, &lesson("range", computer())).await;
    for name in ["moving", "terrain", "moving"] {
        start_match(&ana, &lesson(name, computer())).await;
    }
    let last = start_match(&ana, &lesson("battle", computer())).await;

    for (client, mut expected) in [(&ana, vec![&ordinary, &shared, &last]), (&ben, vec![&shared, &bens])] {
        expected.sort_by_key(|id| id.as_str());
        let unfinished = async || {
            let page = client.call(&ListMatches { scope: Scope::Mine, over: Some(false), before: None }).await.unwrap();
            let mut ids: Vec<_> = page.matches.into_iter().map(|it| it.about.id).collect();
            ids.sort_by(|one, other| one.as_str().cmp(other.as_str()));
            ids
        };
        eventually("the abandoned lessons to end", async || unfinished().await.iter().eq(expected.iter().copied()))
            .await;
    }
}
