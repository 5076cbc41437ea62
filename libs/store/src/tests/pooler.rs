//! Behind PgBouncer in transaction mode.

use warren_testkit::PgBouncer;

use super::durability::value;
use super::*;

const SETTINGS: &str = "concat_ws(' ', current_setting('synchronous_commit'), current_setting('statement_timeout'),
    current_setting('idle_in_transaction_session_timeout'))";

#[tokio::test]
async fn every_call_has_its_settings_and_leaves_none_behind() {
    let server = Postgres::start().await;
    server.set("synchronous_commit", "off").await;
    let pooler = PgBouncer::start(&server.url(), "transaction").await;
    let db = Db::postgres(&pooler.url()).unwrap();
    let settings = |conn: &mut Conn| {
        diesel::select(diesel::dsl::sql::<diesel::sql_types::Text>(SETTINGS)).get_result::<String>(conn)
    };
    for _ in 0..5 {
        assert_eq!(value(&db, SETTINGS).await, "on 5s 15s");
        assert_eq!(db.transaction(settings).await.unwrap(), "on 5s 15s");
        assert_eq!(db.with_deadline(None).read(settings).await.unwrap(), "on 0 15s");
        assert_eq!(db.outside_transaction(settings).await.unwrap(), "off 0 0");
    }
}

#[tokio::test]
async fn processes_share_the_pooled_connections_and_a_backup_goes_through() {
    let (first, second) = (postgres_url().await, postgres_url().await);
    let (pooler, other) =
        tokio::join!(PgBouncer::start(&first, "transaction"), PgBouncer::start(&second, "transaction"));
    let replicas = join_all((0..3).map(|_| migrated(Db::postgres(&pooler.url()).unwrap()))).await;
    let writes = (0..60).zip(replicas.iter().cycle()).map(|(id, db)| async move {
        db.write(move |conn| insert(conn, id)).await?;
        db.read(move |conn| notes::table.find(id).first(conn)).await
    });
    assert_eq!(join_all(writes).await, Vec::from_iter((0..60).map(|id| Ok(note(id)))));
    assert!(replicas[0].write(|conn| insert(conn, 1)).await.unwrap_err().is_unique_violation());

    let (file, restored) = (tempfile::NamedTempFile::new().unwrap(), Db::postgres(&other.url()).unwrap());
    replicas[0].back_up(file.reopen().unwrap()).await.unwrap();
    restored.restore(std::io::BufReader::new(file.reopen().unwrap()), vec![("notes", FIRST)]).await.unwrap();
    assert_eq!(all(&restored).await, Ok((0..60).map(note).collect()));
}

#[tokio::test]
async fn only_a_pooled_connection_goes_without_prepared_statements() {
    let direct = postgres_url().await;
    let pooler = PgBouncer::start(&direct, "session").await;
    for (url, prepares) in [(direct, "true"), (pooler.url(), "false")] {
        let db = migrated(Db::postgres_with(&url, 1).unwrap()).await;
        all(&db).await.unwrap();
        assert_eq!(value(&db, "(SELECT COUNT(*) > 0 FROM pg_prepared_statements)::text").await, prepares);
    }
}
