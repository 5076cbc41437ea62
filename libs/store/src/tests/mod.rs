//! One suite for both databases, and then what only one of them can go through.

mod backup;
mod deadlines;
mod durability;
mod failover;
mod pooler;
mod urls;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use futures_util::future::join_all;
use warren_testkit::{Postgres, postgres_url};

use crate::*;

const FIRST: EmbeddedMigrations = embed_migrations!("src/tests/first");
const SECOND: EmbeddedMigrations = embed_migrations!("src/tests/second");
const BROKEN: EmbeddedMigrations = embed_migrations!("src/tests/broken");
const OTHER: EmbeddedMigrations = embed_migrations!("src/tests/other");

diesel::table! {
    notes {
        id -> BigInt,
        body -> Text,
        pinned -> Bool,
        weight -> Double,
    }
}

#[derive(Clone, Debug, PartialEq, Insertable, Queryable)]
struct Note {
    id: i64,
    body: String,
    pinned: bool,
    weight: f64,
}

fn note(id: i64) -> Note {
    Note { id, body: format!("año {id}"), pinned: id % 2 == 0, weight: 0.1 }
}

fn insert(conn: &mut Conn, id: i64) -> QueryResult<usize> {
    diesel::insert_into(notes::table).values(note(id)).execute(conn)
}

async fn all(db: &Db) -> Result<Vec<Note>, Error> {
    db.read(|conn| notes::table.order(notes::id).load(conn)).await
}

async fn migrated(db: Db) -> Db {
    db.migrate("notes", FIRST).await.unwrap();
    db
}

/// Each call of `open` gives new connections to the same database, as another process would have.
macro_rules! on_both_databases {
    ($(async fn $name:ident($open:ident) $body:block)*) => {$(
        mod $name {
            use super::*;

            async fn check($open: impl Fn() -> Db) $body

            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::tempdir().unwrap();
                check(|| Db::sqlite(&folder.path().join("new folder/warren.db")).unwrap()).await;
            }

            #[tokio::test]
            async fn on_postgres() {
                let url = postgres_url().await;
                check(|| Db::postgres(&url).unwrap()).await;
            }
        }
    )*};
}

on_both_databases! {
    async fn rows_come_back_as_written(open) {
        let db = migrated(open()).await;
        db.write(|conn| insert(conn, i64::MAX)).await.unwrap();
        assert_eq!(all(&open()).await, Ok(vec![note(i64::MAX)]));
    }

    async fn errors_are_told_apart(open) {
        let db = migrated(open()).await;
        let twice = db.write(|conn| insert(conn, 1).and(insert(conn, 1))).await.unwrap_err();
        assert!(twice.is_unique_violation() && !twice.is_unavailable(), "{twice}");
        assert!(matches!(db.write(|conn| conn.batch_execute("nonsense")).await, Err(Error::Failed(_))));
        assert_eq!(all(&db).await, Ok(vec![note(1)]), "each statement of a write commits by itself");
    }

    async fn a_transaction_is_all_or_nothing(open) {
        let db = migrated(open()).await;
        db.transaction(|conn| insert(conn, 1)).await.unwrap();
        let clash = db.transaction(|conn| insert(conn, 2).and(insert(conn, 1))).await;
        assert!(clash.unwrap_err().is_unique_violation());
        let panic = db.transaction::<()>(|conn| panic!("after {:?}", insert(conn, 3))).await;
        assert!(matches!(panic, Err(Error::Failed(_))));
        db.transaction(|conn| insert(conn, 4)).await.unwrap();
        assert_eq!(all(&db).await, Ok(vec![note(1), note(4)]));
    }

    async fn success_means_committed_even_if_a_failure_was_ignored(open) {
        let db = migrated(open()).await;
        let outcome = db.transaction(|conn| Ok([insert(conn, 1).is_ok(), insert(conn, 1).is_ok()])).await;
        assert_eq!(all(&db).await.unwrap().len(), usize::from(outcome.is_ok()));
    }

    async fn processes_write_side_by_side(open) {
        let replicas = [migrated(open()).await, open(), open()];
        let writes = (0..30).zip(replicas.iter().cycle()).map(|(id, db)| {
            db.transaction(move |conn| notes::table.count().get_result::<i64>(conn).and_then(|_| insert(conn, id)))
        });
        assert_eq!(join_all(writes).await, vec![Ok(1); 30]);
    }

    async fn replicas_and_services_migrate_together(open) {
        let replicas: Vec<Db> = (0..6).map(|_| open()).collect();
        let migrations = replicas.iter().enumerate().map(|(number, db)| match number % 2 {
            0 => db.migrate("notes", SECOND),
            _ => db.migrate("note-store", OTHER),
        });
        assert_eq!(join_all(migrations).await, vec![Ok(()); 6]);
        open().read(|conn| conn.batch_execute("SELECT * FROM notes, tags, shelves")).await.unwrap();
    }

    async fn an_upgrade_keeps_data_and_shuts_older_programs_out(open) {
        let db = migrated(open()).await;
        db.write(|conn| insert(conn, 1)).await.unwrap();
        db.migrate("notes", SECOND).await.unwrap();
        assert_eq!(all(&db).await, Ok(vec![note(1)]));
        let newer = Error::Newer { service: "notes".to_owned(), version: "notes0002".to_owned() };
        assert_eq!(db.migrate("notes", FIRST).await, Err(newer));
    }

    async fn a_bad_migration_leaves_nothing_behind(open) {
        let db = open();
        assert!(db.migrate("army", FIRST).await.unwrap_err().to_string().contains("army0001_what"));
        assert!(db.migrate("notes", BROKEN).await.unwrap_err().to_string().contains("notes0002_typo"));
        assert!(all(&db).await.is_err());
        db.migrate("notes", SECOND).await.unwrap();
    }

    async fn a_batch_skips_conflicts_and_tells_each_row(open) {
        let db = migrated(open()).await;
        db.write(|conn| insert(conn, 3)).await.unwrap();
        let batcher = Batcher::new(db.clone(), 4, |conn, rows: &[Note]| {
            let stored: Vec<i64> = insert_new!(conn, notes, rows, id)?;
            Ok(rows.iter().map(|row| (stored.contains(&row.id), rows.len())).collect())
        });
        let outcomes = join_all((0..6).map(|id| batcher.submit(note(id)))).await;
        assert_eq!(outcomes, [(true, 4), (true, 4), (true, 4), (false, 4), (true, 2), (true, 2)].map(Ok));
        assert_eq!(batcher.submit(note(6)).await, Ok((true, 1)));
        assert_eq!(all(&db).await, Ok((0..7).map(note).collect()));
    }

    async fn a_failed_batch_fails_its_own_rows_only(open) {
        let batcher = Batcher::new(migrated(open()).await, 2, |conn, rows: &[Note]| {
            both!(conn, |c| diesel::insert_into(notes::table).values(rows).execute(c)).map(|count| vec![(); count])
        });
        let outcomes = join_all([1, 1, 2, 3].map(|id| batcher.submit(note(id)))).await;
        assert_eq!(outcomes.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, true, true]);
    }
}

#[tokio::test]
async fn postgres_is_unavailable_while_down_and_then_recovers() {
    let mut server = Postgres::start().await;
    let [busy, idle] = [migrated(Db::postgres(&server.url()).unwrap()).await, Db::postgres(&server.url()).unwrap()];
    idle.ping().await.unwrap();
    busy.write(|conn| insert(conn, 1)).await.unwrap();

    server.kill();
    assert!(busy.write(|conn| insert(conn, 2)).await.unwrap_err().is_unavailable());
    assert!(busy.ping().await.unwrap_err().is_unavailable());
    assert!(busy.migrate("notes", FIRST).await.unwrap_err().is_unavailable());

    server.restart().await;
    assert_eq!(all(&busy).await, Ok(vec![note(1)]));
    warren_testkit::eventually("the idle pool recovers", || async { idle.ping().await.is_ok() }).await;
}

#[tokio::test(start_paused = true)]
async fn a_full_sqlite_is_unavailable_until_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let db = migrated(Db::sqlite(&folder.path().join("warren.db")).unwrap()).await;
    let large = || Note { body: "x".repeat(100_000), ..note(1) };
    let write = || db.transaction(move |conn| diesel::insert_into(notes::table).values(large()).execute(conn));
    db.write(|conn| conn.batch_execute("PRAGMA max_page_count = 1")).await.unwrap();
    assert!(write().await.unwrap_err().is_unavailable());
    assert!(matches!(db.ping().await, Err(Error::Full(_))), "though the ping itself would fit");
    db.write(|conn| conn.batch_execute("PRAGMA max_page_count = 1000")).await.unwrap();
    assert_eq!(write().await, Ok(1));
    warren_testkit::eventually("the ping passes again", || async { db.ping().await.is_ok() }).await;
}

#[tokio::test]
async fn postgres_is_full_only_when_it_says_so() {
    let db = Db::postgres(&postgres_url().await).unwrap();
    let raise = |name: &'static str| db.write(move |conn| conn.batch_execute(&format!("DO 'BEGIN RAISE {name}; END'")));
    assert!(matches!(raise("out_of_memory").await, Err(Error::Unavailable(_))));
    assert!(!db.is_full());
    assert!(matches!(raise("disk_full").await, Err(Error::Full(_))));
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "These are notes, and far from a database.").unwrap();
    let error = Db::sqlite(file.path()).err().unwrap().to_string();
    assert!(error.contains("not a database") && error.contains(file.path().to_str().unwrap()), "{error}");
}
