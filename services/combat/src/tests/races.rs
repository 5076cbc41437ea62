//! Replicas that disagree, and commands that come twice or late.

use futures_util::future::join_all;
use warren_engine::refusal::STALE_PROMPT;
use warren_protocol::reasons::SUPERSEDED;

use super::*;
use crate::db::append::{Append, append};
use crate::db::log::{Row, extend, save_checkpoints};

#[tokio::test]
async fn of_two_replicas_that_decide_on_one_state_the_loser_decides_again() {
    for world in World::on_both().await {
        let (one, two) = (world.replica().await, world.replica().await);
        world.start(&one, 20, None).await;
        world.look(&two, 1, 0).await;
        for round in 1..=20 {
            let both = tokio::join!(world.guess(&one, 0, round, round, 7), world.guess(&two, 1, round, round, 8));
            assert!(both.0.is_ok() && both.1.is_ok(), "{both:?}");
        }
        assert_eq!(world.inputs().await.len(), 40);
        assert!(world.look(&one, 0, 0).await.progress.result.is_some());
    }
}

#[tokio::test]
async fn one_conflict_does_not_spoil_a_shared_commit() {
    let row = |log: char, number| Row { log_id: log as i64, number, stamp: number, ..Row::default() };
    let on = move |id, number, parent| Append { row: row(id, number), parent, deadline: None };
    for world in World::on_both().await {
        world.db.migrate("combat", crate::db::MIGRATIONS).await.unwrap();
        let outcomes = world.db.write(move |conn| {
            extend(conn, &[row('a', 1), row('b', 1), row('b', 2), row('c', 1), row('d', 1), row('e', 1)])?;
            let (taken, repeated, on_another, past_the_end) =
                (on('b', 2, 1), on('c', 2, 1), on('d', 2, 9), on('e', 3, 2));
            append(
                conn,
                &[on('c', 2, 1), taken, on('a', 2, 1), repeated, on_another, past_the_end, Append::default()]
                    .map(Arc::new),
            )
        });
        assert_eq!(outcomes.await.unwrap(), [true, false, true, false, false, false, false]);
    }
}

#[tokio::test]
async fn a_stale_replica_neither_refuses_nor_answers_from_its_cache() {
    let world = World::on_sqlite();
    let (fresh, stale, stale_reader) = (world.replica().await, world.replica().await, world.replica().await);
    world.start(&stale, 3, None).await;
    world.look(&stale_reader, 0, 0).await;
    world.guess(&fresh, 0, 1, 1, 7).await.unwrap();
    world.guess(&fresh, 1, 1, 1, 7).await.unwrap();

    assert_eq!(world.look(&stale_reader, 0, 0).await.view["round"], 2);
    world.guess(&stale, 0, 2, 2, 7).await.unwrap();
    assert!(world.guess(&stale, 0, 3, 1, 7).await.unwrap_err().is(STALE_PROMPT));
}

#[tokio::test]
async fn a_repeat_gets_the_first_acceptance_and_an_overtaken_command_never_applies() {
    for world in World::on_both().await {
        let replicas = [world.replica().await, world.replica().await, world.replica().await];
        world.start(&replicas[0], 3, None).await;
        let copies = join_all(replicas.iter().map(|replica| world.guess(replica, 0, 5, 1, 7))).await;
        assert_eq!(copies, [Ok(4), Ok(4), Ok(4)]);
        assert_eq!(world.guess(&replicas[1], 0, 9, 1, 9).await, Ok(5));

        for replica in [&replicas[0], &world.replica().await] {
            assert_eq!(world.guess(replica, 0, 5, 1, 7).await, Ok(4));
            assert!(world.guess(replica, 0, 8, 1, 8).await.unwrap_err().is(SUPERSEDED));
        }
        assert_eq!(world.inputs().await.len(), 2);
    }
}

#[tokio::test]
async fn a_crowd_of_other_senders_does_not_make_a_repeat_new() {
    let world = World::on_sqlite();
    let replica = world.replica().await;
    world.start(&replica, 3, None).await;
    let first = world.guess(&replica, 0, 1, 1, 7).await;
    for tab in 0..70 {
        let act = Act { id: world.id.clone(), seat: None, prompt: None, action: json!({"type": "guess", "sum": 8}) };
        replica.call_for(&Call { sender: format!("other-{tab}"), ..call(0, 1) }, &act).await.unwrap();
    }
    assert_eq!(world.guess(&replica, 0, 1, 1, 7).await, first);
    assert_eq!(world.inputs().await.len(), 71);
}

#[tokio::test]
async fn a_match_that_is_started_twice_starts_once() {
    for world in World::on_both().await {
        let (one, two) = (world.replica().await, world.replica().await);
        tokio::join!(world.start(&one, 3, None), world.start(&two, 3, None));
        world.guess(&one, 0, 1, 1, 7).await.unwrap();
        world.start(&two, 3, None).await;
        assert_eq!(world.inputs().await.len(), 1);
        assert_eq!(world.look(&one, 0, 0).await.view, world.look(&two, 0, 0).await.view);
    }
}

#[tokio::test]
async fn a_snapshot_is_only_a_shortcut() {
    let world = World::on_sqlite();
    let first = world.replica().await;
    world.start(&first, 3, None).await;
    world.guess(&first, 1, 1, 1, 7).await.unwrap();
    world.guess(&first, 0, 1, 1, 7).await.unwrap();
    for id in 2..210 {
        world.guess(&first, 0, id, 2, 2 + id as u32 % 11).await.unwrap();
    }
    let expected = world.look(&first, 0, 0).await;
    assert_eq!(expected.events.len() as u64, expected.seq);
    first.stop().await;
    let id = world.id.clone();
    let opening = world.db.read(move |conn| crate::db::matches::checkpoint(conn, &id)).await.unwrap();
    assert!(opening.is_some(), "no snapshot was taken");

    for _ in ["from the snapshot", "from the log, past a snapshot that cannot be read"] {
        let replica = world.replica().await;
        let seen = world.look(&replica, 0, 0).await;
        assert_eq!((seen.seq, &seen.view), (expected.seq, &expected.view));
        assert_eq!(world.guess(&replica, 1, 1, 1, 7).await, Ok(4), "a sender is forgotten");
        let id = world.id.clone();
        world.db.write(move |conn| save_checkpoints(conn, &[(id, "from another version".to_owned())])).await.unwrap();
    }
}
