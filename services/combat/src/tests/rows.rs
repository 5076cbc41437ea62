//! What a row of the log holds, and how it gets there.

use warren_protocol::combat::GetHeads;
use warren_protocol::reasons::SUPERSEDED;

use super::*;
use crate::db::append::{Append, append};
use crate::db::log::{Row, extend};

#[tokio::test]
async fn the_agenda_is_stored_when_it_changes_and_now_and_then_and_is_always_found() {
    for world in World::on_both().await {
        let replica = world.replica().await;
        world.start(&replica, 3, None).await;
        // Only the first guess changes who is awaited.
        for id in 1..=100 {
            world.guess(&replica, 0, id, 1, 2 + id as u32 % 11).await.unwrap();
        }
        let id = world.id.clone();
        let rows = world.db.read(move |conn| crate::db::log::page(conn, &id, 0, 1_000)).await.unwrap();
        assert_eq!(Vec::from_iter(rows.iter().filter(|row| row.agenda.is_some()).map(|row| row.number)), [1, 2, 65]);

        let other = world.replica().await;
        let head = other.call(&GetHeads { matches: vec![world.id.clone()] }).await.unwrap().heads.remove(0);
        for progress in [head.summary.progress, world.look(&other, 0, 0).await.progress] {
            let prompts = Vec::from_iter(progress.prompts.iter().map(|it| (it.awaited, it.clock_ms.is_some())));
            assert_eq!((prompts, progress.clock_percent), (vec![(false, false), (true, true)], 100));
        }
    }
}

#[tokio::test]
async fn a_repeat_is_known_whether_its_sender_was_stored_in_full_or_as_a_digest() {
    for world in World::on_both().await {
        let (replica, sender) = (world.replica().await, format!("{}.one-tab-of-theirs", user(0).id));
        world.start(&replica, 3, None).await;
        let guess = async |replica: &Runtime, id| {
            let act =
                Act { id: world.id.clone(), seat: None, prompt: None, action: json!({"type": "guess", "sum": 7}) };
            replica.call_for(&Call { sender: sender.clone(), ..call(0, id) }, &act).await.map(|accepted| accepted.seq)
        };
        let first = guess(&replica, 5).await;
        assert_eq!((world.count("combat_log WHERE LENGTH(sender) = 11").await, &guess(&replica, 5).await), (1, &first));

        world.sql(format!("UPDATE combat_log SET sender = '{sender}' WHERE sender IS NOT NULL")).await;
        let upgraded = world.replica().await;
        assert_eq!(guess(&upgraded, 5).await, first);
        assert!(guess(&upgraded, 4).await.unwrap_err().is(SUPERSEDED));
        assert_eq!(world.inputs().await.len(), 1);
    }
}

#[tokio::test]
async fn postgresql_prepares_one_statement_for_batches_of_any_size_and_keeps_its_plan() {
    let db = Db::postgres(&warren_testkit::postgres_url().await).unwrap();
    db.migrate("combat", crate::db::MIGRATIONS).await.unwrap();
    let found = db.write(|conn| {
        let row = |log_id, number| Row { log_id, number, ..Row::default() };
        extend(conn, &Vec::from_iter((0..20).map(|log| row(log, 1))))?;
        for (number, size) in (2..).zip((1..=20).rev()) {
            let batch =
                Vec::from_iter((0..size).map(|log| Arc::new(Append { row: row(log, number), ..Append::default() })));
            assert!(append(conn, &batch)?.into_iter().all(|inserted| inserted));
        }
        let plans =
            "generic_plans FROM pg_prepared_statements WHERE statement LIKE '%unnest%' AND parameter_types <> '{}'";
        diesel::select(sql::<BigInt>(plans)).load::<i64>(conn)
    });
    // It plans a statement's first five runs afresh.
    assert_eq!(found.await.unwrap(), [15]);
}
