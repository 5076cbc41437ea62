//! A primary and its synchronous standby.

use warren_testkit::{PgBouncer, eventually, soon};

use super::durability::value;
use super::*;

const WAITING: &str = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

fn list(ports: [u16; 2]) -> String {
    format!("postgres://warren@127.0.0.1:{},127.0.0.1:{}/postgres", ports[0], ports[1])
}

/// With note 1 on both.
async fn pair() -> (Postgres, Postgres, Db) {
    let primary = Postgres::start().await;
    let standby = primary.synchronous_standby().await;
    let db = migrated(Db::postgres_with(&list([primary.port(), standby.port()]), 2).unwrap()).await;
    db.write(|conn| insert(conn, 1)).await.unwrap();
    (primary, standby, db)
}

async fn port_in_use(db: &Db) -> u16 {
    value(db, "current_setting('port')").await.parse().unwrap()
}

async fn a_commit_waits(primary: &Postgres) {
    eventually("a commit to wait", || async { primary.sql(&format!("SELECT COUNT(*) {WAITING}")).await != "0" }).await;
}

#[tokio::test]
async fn a_standby_gives_a_backup_and_takes_writes_once_it_is_promoted() {
    let (mut primary, standby, db) = pair().await;
    let reversed = Db::postgres(&list([standby.port(), primary.port()])).unwrap();
    assert_eq!(port_in_use(&reversed).await, primary.port());
    eventually("the note to be applied", || async {
        standby.sql("SELECT COUNT(*) FROM pg_tables WHERE tablename = 'notes'").await == "1"
    })
    .await;

    primary.kill();
    assert!(db.ping().await.unwrap_err().is_unavailable());
    assert!(all(&db).await.unwrap_err().is_unavailable());
    assert_eq!(db.back_up(std::io::sink()).await.unwrap().tables, 1);

    standby.promote().await;
    eventually("a write", || async { db.write(|conn| insert(conn, 2)).await.is_ok() }).await;
    assert_eq!(all(&db).await, Ok(vec![note(1), note(2)]));
}

#[tokio::test]
async fn a_frozen_primary_is_left_with_its_threads_and_is_not_taken_up_again() {
    let (mut primary, mut standby, db) = pair().await;
    // All but one of the threads that the pool may have hang.
    let (hasty, thaw) = (db.with_deadline(Some(Duration::from_millis(50))), Arc::new(tokio::sync::RwLock::new(())));
    let hung = thaw.try_write().unwrap();
    for _ in 0..7 {
        let thaw = thaw.clone();
        let hang = move |_: &mut Conn| {
            drop(thaw.blocking_read());
            Ok(())
        };
        assert_eq!(hasty.write(hang).await, Err(Error::TimedOut));
    }
    let (interruptions, patient) = (db.interruptions(), db.with_deadline(None));
    let failover = async {
        let sleeping = "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
        eventually("the last to be taken", || async { primary.sql(sleeping).await == "1" }).await;
        primary.freeze();
        standby.promote().await;
    };
    let in_flight = soon("it to be given up", patient.read(|conn| conn.batch_execute("SELECT pg_sleep(600)")));
    let (in_flight, ()) = tokio::join!(in_flight, failover);
    assert!(in_flight.unwrap_err().is_unavailable());
    eventually("a write", || async { db.write(|conn| insert(conn, 2)).await.is_ok() }).await;
    assert!(db.interruptions() > interruptions);

    drop(hung);
    primary.thaw();
    let newcomer = Db::postgres(&list([primary.port(), standby.port()])).unwrap();
    assert_eq!(all(&db).await, Ok(vec![note(1), note(2)]));
    eventually("a new process to find the new primary", || async { newcomer.ping().await.is_ok() }).await;
    assert_eq!(port_in_use(&newcomer).await, standby.port());

    standby.kill();
    eventually("the old primary to be refused", || async {
        all(&db).await.unwrap_err().to_string().contains("host 1 is a primary that was replaced")
    })
    .await;
}

#[tokio::test]
async fn a_promotion_is_followed_through_a_pooler_for_each_server() {
    let (mut primary, standby, _) = pair().await;
    let poolers =
        [PgBouncer::start(&primary.url(), "transaction").await, PgBouncer::start(&standby.url(), "transaction").await];
    let db = Db::postgres(&list(poolers.each_ref().map(PgBouncer::port))).unwrap();
    assert_eq!(port_in_use(&db).await, primary.port());
    primary.freeze();
    standby.promote().await;
    eventually("a write", || async { db.write(|conn| insert(conn, 2)).await.is_ok() }).await;
    assert_eq!(all(&db).await, Ok(vec![note(1), note(2)]));
}

#[tokio::test]
async fn the_statement_timeout_does_not_cut_the_wait_for_the_standby_short() {
    let (primary, mut standby, db) = pair().await;
    standby.freeze();
    let limit = "BEGIN; SET LOCAL statement_timeout = 200; INSERT INTO notes VALUES (2, '', true, 0); COMMIT";
    let patient = db.with_deadline(None);
    let (written, ()) = tokio::join!(patient.write(|conn| conn.batch_execute(limit)), async {
        let outlasting = format!("SELECT COUNT(*) {WAITING} AND query_start < now() - interval '1 s'");
        eventually("the commit to outlast it", || async { primary.sql(&outlasting).await == "1" }).await;
        assert_eq!(primary.sql("SELECT COUNT(*) FROM notes").await, "1");
        standby.thaw();
    });
    written.unwrap();
}

#[tokio::test]
async fn a_commit_whose_wait_is_cancelled_is_neither_acknowledged_nor_read() {
    let (primary, mut standby, db) = pair().await;
    standby.freeze();
    let cancel = format!("SELECT pg_cancel_backend(pid) {WAITING} AND query_start < now() - interval '0.6 s'");
    let cancelling = eventually("the calls to end", || async { primary.sql(&cancel).await == "never" });
    let calls = async {
        assert!(db.write(|conn| insert(conn, 2)).await.unwrap_err().is_unavailable());
        assert_eq!(primary.sql("SELECT COUNT(*) FROM notes").await, "2", "the primary shows it");
        assert!(all(&db).await.unwrap_err().is_unavailable());
    };
    tokio::select! { () = cancelling => {}, () = calls => {} }
    standby.thaw();
    eventually("it to be read", || async { all(&db).await == Ok(vec![note(1), note(2)]) }).await;
}

#[tokio::test]
async fn what_a_restart_shows_is_not_read_until_the_standby_has_it() {
    let (mut primary, mut standby, db) = pair().await;
    primary.sql("CREATE ROLE ordinary LOGIN; GRANT SELECT ON notes TO ordinary").await;
    let ordinary = Db::postgres(&primary.url().replace("warren@", "ordinary@")).unwrap();
    assert_eq!(all(&ordinary).await, Ok(vec![note(1)]));
    standby.kill();
    let (written, ()) = tokio::join!(db.write(|conn| insert(conn, 2)), async {
        a_commit_waits(&primary).await;
        primary.restart().await;
    });
    assert!(written.unwrap_err().is_unavailable());
    assert_eq!(primary.sql("SELECT COUNT(*) FROM notes").await, "2", "the primary shows it");
    for db in [&db, &ordinary] {
        eventually("the cause to be named", || async { all(db).await.unwrap_err() == Error::NoStandby }).await;
    }
    standby.restart().await;
    for db in [&db, &ordinary] {
        eventually("it to be read", || async { all(db).await == Ok(vec![note(1), note(2)]) }).await;
    }
}
