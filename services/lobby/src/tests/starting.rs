//! A match starts once, with what was chosen, and its end is not missed.

use futures_util::future::join_all;
use serde_json::json;
use warren_engine::refusal::BROKEN_RULES;
use warren_protocol::reasons::UNAVAILABLE;
use warren_protocol::{ContentId, Shelf};
use warren_testkit::eventually;

use super::*;

on_both_databases!(
    copies_of_a_request_start_one_match,
    a_start_is_sent_unchanged_until_it_is_acknowledged,
    a_match_that_combat_refuses_leaves_no_table_stuck,
    an_end_counts_however_it_arrives,
    the_gallery_hears_later_of_each_match_that_started,
    faults_go_to_whoever_brings_them,
    picks_are_secret_and_a_table_keeps_its_copy_of_an_upload,
);

async fn copies_of_a_request_start_one_match(db: Db) {
    let world = World::new(db).await;
    let [guest] = world.users(["Guest #1"]);
    let (call, request) = (world.call(&guest), hunch([ME, ME]));
    let mut replies = join_all((0..4).map(|_| world.runtime.call_for(&call, &request))).await;
    replies.push(world.runtime.call_for(&call, &request).await);
    let started: Vec<MatchId> = world.mocks.lock().heads.keys().cloned().collect();
    for table in replies.into_iter().map(Result::unwrap) {
        assert_eq!([table.started.unwrap()], started[..]);
        assert_eq!(table.options, json!({"rounds": 3, "clock_ms": 10_000}));
    }
}

async fn a_start_is_sent_unchanged_until_it_is_acknowledged(db: Db) {
    let mut world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    world.mocks.lock().start_refusal = Some(UNAVAILABLE);
    assert_eq!(code(world.ask(&ana, hunch([ME, BOT])).await), "unavailable");
    let table = world.ask(&ana, ListTables {}).await.unwrap().mine.remove(0);
    assert!(table.started.is_none());

    world.restart().await;
    world.mocks.lock().start_refusal = None;
    eventually("a new replica starts it", async || world.look(&ana, &table).await.unwrap().started.is_some()).await;
    let starts = || world.mocks.lock().starts.iter().map(|start| json!(start)).collect::<Vec<_>>();
    let sent = starts();
    assert!(sent.len() > 2 && sent.iter().all(|start| *start == sent[0]));
    world.pass(30, &[&ana]).await;
    assert_eq!(starts().len(), sent.len());
}

async fn a_match_that_combat_refuses_leaves_no_table_stuck(db: Db) {
    let world = World::new(db).await;
    let [ana, ben] = world.users(["Ana", "Ben"]);
    world.mocks.lock().start_refusal = Some(BROKEN_RULES);
    assert_eq!(code(world.ask(&ana, hunch([ME, BOT])).await), "broken-rules");
    assert!(world.ask(&ana, ListTables {}).await.unwrap().mine.is_empty());

    let table = world.open(&ana, hunch([ME, OPEN])).await;
    assert_eq!(code(world.join(&ben, &table).await), "broken-rules");
    assert!(world.look(&ana, &table).await.unwrap().problem.unwrap().is(BROKEN_RULES));
    world.mocks.lock().start_refusal = None;
    assert!(world.ask(&ana, StartTable { table: table.id }).await.unwrap().started.is_some());
}

async fn an_end_counts_however_it_arrives(db: Db) {
    let world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let twice = world.end(&world.play(&[&ana], hunch([BOT])).await);
    tokio::join!(world.tell(&twice), world.tell(&twice));
    assert_eq!(world.live_matches().await, 0);

    world.mocks.lock().start_refusal = Some(UNAVAILABLE);
    let (table, ()) = tokio::join!(world.open(&ana, hunch([ME, BOT])), async {
        eventually("combat has it", async || world.mocks.lock().heads.len() == 2).await;
        let id = world.mocks.lock().starts.last().unwrap().id.clone();
        world.tell(&world.end(&id)).await;
        world.mocks.lock().start_refusal = None;
    });
    assert!(table.started.is_some());
    assert_eq!(world.live_matches().await, 0, "an end that overtakes the acknowledgement stands");
}

async fn the_gallery_hears_later_of_each_match_that_started(db: Db) {
    let mut world = World::new(db).await;
    let [ana] = world.users(["Ana"]);
    let upload = ContentId::random(Shelf::Maps);
    world.mocks.lock().uploads.insert(upload.clone(), json!("a map"));
    let with =
        |other| CreateTable { content: [("map".to_owned(), upload.clone())].into(), ..table("dash", [ME, other]) };
    world.open(&ana, with(OPEN)).await;
    world.mocks.lock().start_refusal = Some(BROKEN_RULES);
    assert_eq!(code(world.ask(&ana, with(BOT)).await), "broken-rules");
    world.mocks.lock().start_refusal = None;
    let started = world.open(&ana, with(BOT)).await.started.expect("the gallery is down, and the match starts");

    world.restart().await;
    world.mocks.lock().plays = Some([].into());
    let waiting = async || world.db.read(|conn| crate::db::plays::waiting(conn, &Route::MapStore)).await.unwrap();
    eventually("the outbox is emptied", async || waiting().await.is_empty()).await;
    assert_eq!(world.mocks.lock().plays, Some([started].into()));
}

async fn faults_go_to_whoever_brings_them(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let picking = |pick: Value| table("dash", [SeatPlan::Me { pick: Some(pick) }, OPEN]);
    for (request, reason) in [
        (table("chess", [ME, OPEN]), "no-such-game"),
        (hunch([ME]), "seat-count"),
        (hunch(vec![OPEN; 300]), "seat-count"),
        (CreateTable { options: json!({"ronds": 1}), ..hunch([ME, OPEN]) }, "malformed"),
        (CreateTable { options: json!(3), ..table("dash", [ME, OPEN]) }, "seat-count"),
        (picking(json!("no number")), "malformed"),
        (picking(json!("x".repeat(40_000))), "too-large"),
    ] {
        assert_eq!(code(world.ask(&ana, request).await), reason);
    }
    assert!(world.ask(&ana, ListTables {}).await.unwrap().mine.is_empty());

    let table = world.open(&ana, CreateTable { options: json!(3), ..table("dash", [ME, OPEN, invite(&cai)]) }).await;
    assert_eq!(code(world.ask(&ben, JoinTable { pick: Some(json!("\0")), ..joining(&table) }).await), "malformed");
    world.join(&ben, &table).await.unwrap();
    world.leave(&cai, &table).await;
    assert_eq!(world.look(&ana, &table).await.unwrap().problem.unwrap().code, "seat-count");
    assert!(world.join(&cai, &table).await.unwrap().started.is_some(), "a decline can be taken back");
}

async fn picks_are_secret_and_a_table_keeps_its_copy_of_an_upload(db: Db) {
    let world = World::new(db).await;
    let [ana, ben, cai] = world.users(["Ana", "Ben", "Cai"]);
    let upload = ContentId::random(Shelf::Maps);
    let seats = [invite(&cai), SeatPlan::Me { pick: Some(json!(1_111_111_111)) }, OPEN];
    let request = CreateTable { content: [("map".to_owned(), upload.clone())].into(), ..table("dash", seats) };
    assert_eq!(code(world.ask(&ana, request.clone()).await), "faulty-files");
    world.mocks.lock().uploads.insert(upload, json!("a\0map"));
    let table = world.open(&ana, request).await;
    world.mocks.lock().uploads.clear();

    world.leave(&cai, &table).await;
    let seen = world.ask(&ben, JoinTable { pick: Some(json!(22)), ..joining(&table) }).await.unwrap();
    assert!(!json!([table, seen]).to_string().contains("1111111111"));
    let id = seen.started.unwrap();
    world.end(&id);
    for player in [&ben, &ana] {
        world.ask(player, Rematch { id: id.clone() }).await.unwrap();
    }
    let setups: Vec<Value> = world.mocks.lock().starts.iter().map(|start| json!(start.setup)).collect();
    assert_eq!(
        setups,
        [[1_111_111_111, 22], [22, 1_111_111_111]].map(|picks| json!({"picks": picks, "content": {"map": "a\0map"}}))
    );
}
