//! One user's slow work takes neither the server's memory nor anyone's moves.

use futures_util::future::join_all;
use warren_protocol::Blob;
use warren_testkit::eventually;

use super::*;

/// Opens a table for a match of about 15 MiB in memory.
async fn large_table(host: &mut Socket) -> Value {
    let mut upload = async |shelf, texts: Vec<String>| {
        let file = |(layer, text): (usize, String)| json!({"name": format!("{layer}.{}", if shelf == "maps" { "map" } else { "army" }), "data": Blob(text.into_bytes()), "layer": (shelf == "maps").then_some(layer)});
        let files: Vec<_> = texts.into_iter().enumerate().map(file).collect();
        host.ok(json!({"type": "content.upload", "shelf": shelf, "files": files})).await["item"]["id"].take()
    };
    let ground: String = (0..256 * 256).map(|cell| format!("{},{};grass\n", cell % 256, cell / 256)).collect();
    let map = upload("maps", vec![ground; 3]).await;
    let army1 = upload("armies", vec!["1,1,1;infantry".to_owned()]).await;
    let army2 = upload("armies", vec!["9,9,1;infantry".to_owned()]).await;
    let (seats, content) =
        (json!([{"type": "me"}, {"type": "me"}]), json!({"map": map, "army1": army1, "army2": army2}));
    json!({"type": "table.create", "game": "tactics", "seats": seats, "content": content})
}

#[tokio::test]
async fn large_matches_and_strangers_questions_about_them_stay_within_the_memory() {
    let server = embedded("--set combat.cache_mib=48", 320).await;
    let mut host = Socket::open(&server).await.into_guest().await;
    let (table, mut matches) = (large_table(&mut host).await, Vec::new());
    for _ in 0..30 {
        matches.push(host.ok(table.clone()).await["match"].take());
    }
    assert!(server.gateway().metric("warren_match_cache_bytes").await < f64::from(48 << 20));
    host.ok(json!({"type": "match.act", "match": matches[0], "action": {"type": "end"}})).await;

    let question = json!({"type": "board.query", "match": matches[0], "at": 1, "query": {"type": "visits"}});
    let answers = join_all((0..40).map(async |_| Socket::open(&server).await.call(&question).await)).await;
    assert!(answers.iter().all(|it| it["type"] == "reply" || it["error"]["code"] == "unavailable"), "{answers:?}");
    assert!(answers.iter().any(|it| it["type"] == "reply"));
    server.gateway().ready().await;
}

#[tokio::test]
async fn slow_requests_hold_up_no_move_and_are_dropped_when_their_callers_go() {
    let server = Server::embedded().await;
    let (host, login) = guest(&server.url()).await;
    let live = start_match(&host, &table("tactics", [me(), me()], json!({}))).await;
    let mut owner = Socket::open(&server).await.into_guest().await;
    let table = large_table(&mut owner).await;
    let large = owner.ok(table).await["match"].take();
    owner.ok(json!({"type": "match.resign", "match": large})).await;
    let verify = json!({"type": "match.verify", "match": large});

    let mut strangers = Vec::new();
    for _ in 0..600 {
        strangers.push(Lines::connect(server.gateway()).await);
        strangers.last_mut().unwrap().send(&verify).await;
    }
    let mut player = Lines::connect(server.gateway()).await;
    player.ok(json!({"type": "hello", "token": login.token})).await;
    for _ in 0..100 {
        player.send(&verify).await;
    }
    let mut answer =
        player.call(json!({"id": 1_000, "type": "match.act", "match": live, "action": {"type": "end"}})).await;
    let mut ahead = 0;
    while answer["id"] != 1_000 {
        ahead += u32::from(answer["type"] == "reply");
        answer = player.next().await;
    }
    assert!(answer["type"] == "reply" && ahead < 50, "{answer}, behind {ahead} others");

    drop((strangers, player));
    let abandoned = async || server.gateway().metric("warren_abandoned_requests_total").await;
    eventually("the strangers' requests to be dropped", async || abandoned().await > 300.0).await;
}

#[tokio::test]
async fn a_crowd_s_comparisons_leave_a_turn_for_another_user_s() {
    let server = Server::embedded().await;
    let ground: String = (0..40 * 40).map(|cell| format!("{},{};grass\n", cell % 40, cell / 40)).collect();
    // A wrong life has the orders played again under every reading.
    let files = [
        ("a.map", ground),
        ("1.army", "1,1,1;infantry".to_owned()),
        ("2.army", "9,9,2;infantry".to_owned()),
        ("a.orders", "end\n".repeat(2000)),
        ("a.dot", r#"digraph { a [label="id: 1, x: 1, y: 1, life: 7"] }"#.to_owned()),
    ];
    let files = files.map(|(name, text)| json!({"name": name, "data": Blob(text.into_bytes())}));
    let compare = json!({"type": "drawing.compare", "files": files});

    let mut strangers = Vec::new();
    for _ in 0..200 {
        strangers.push(Lines::connect(server.gateway()).await);
        strangers.last_mut().unwrap().send(&compare).await;
    }
    let mut student = Socket::open(&server).await.into_guest().await;
    assert_eq!(student.ok(compare).await["drawings"][0]["verdict"], "wrong");

    drop(strangers);
    let abandoned = async || server.gateway().metric("warren_abandoned_requests_total").await;
    eventually("most of the crowd's to be dropped unbegun", async || abandoned().await > 100.0).await;
}
