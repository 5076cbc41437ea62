//! No call waits for ever.

use std::sync::mpsc;

use super::*;

#[tokio::test]
async fn a_call_that_hangs_fails_and_leaves_its_place_to_another() {
    let folder = tempfile::tempdir().unwrap();
    for db in [Db::sqlite(&folder.path().join("test.db")), Db::postgres_with(&postgres_url().await, 1)] {
        let (db, (thaw, frozen)) = (migrated(db.unwrap()).await, mpsc::channel::<()>());
        let hasty = db.with_deadline(Some(Duration::from_millis(100)));
        assert!(hasty.write(move |_| Ok(frozen.recv())).await.unwrap_err().is_unavailable());
        db.write(|conn| insert(conn, 1)).await.unwrap();
        drop(thaw);
    }
}

#[tokio::test]
async fn postgres_gives_up_on_a_statement_when_its_caller_does_unless_that_has_no_deadline() {
    let db = Db::postgres_with(&postgres_url().await, 1).unwrap();
    let limit = |conn: &mut Conn| {
        diesel::select(diesel::dsl::sql::<diesel::sql_types::Text>("current_setting('statement_timeout')"))
            .get_result::<String>(conn)
    };
    for (db, expected) in [(&db, "5s"), (&db.with_deadline(None), "0"), (&db, "5s")] {
        assert_eq!(db.read(limit).await.unwrap(), expected);
    }
}

#[tokio::test]
async fn a_start_with_nothing_to_migrate_waits_on_no_call_that_lacks_a_deadline() {
    let db = migrated(Db::postgres(&postgres_url().await).unwrap()).await;
    let ((locked, is_locked), (thaw, frozen)) = (tokio::sync::oneshot::channel(), mpsc::channel::<()>());
    let patient = db.with_deadline(None);
    let hung = patient.transaction(move |conn| {
        conn.allow_idling()?;
        locked.send(crate::migrate::lock(conn)).unwrap();
        Ok(frozen.recv())
    });
    let starting = async {
        is_locked.await.unwrap().unwrap();
        warren_testkit::soon("a start", migrated(db.clone())).await;
        drop(thaw);
    };
    tokio::join!(hung, starting).0.unwrap().unwrap_err();
}
