//! What a commit promises, whatever the server is set to.

use diesel::dsl::sql;
use diesel::sql_types::Text;
use warren_testkit::eventually;

use super::*;

pub async fn value(db: &Db, expression: &'static str) -> String {
    db.write(move |conn| diesel::select(sql::<Text>(expression)).get_result(conn)).await.unwrap()
}

#[tokio::test]
async fn commits_are_synchronous_whatever_the_default_is_or_becomes() {
    let server = Postgres::start().await;
    let first = Db::postgres(&server.url()).unwrap();
    first.ping().await.unwrap();
    for (default, wanted) in [("off", "on"), ("local", "on"), ("remote_write", "on"), ("remote_apply", "remote_apply")]
    {
        server.set("synchronous_commit", default).await;
        assert_eq!(value(&first, "current_setting('synchronous_commit')").await, "on");
        assert_eq!(value(&Db::postgres(&server.url()).unwrap(), "current_setting('synchronous_commit')").await, wanted);
    }

    assert_eq!(first.unsafe_settings().await.unwrap().first(), Some(&"fsync=off"), "as every test's server has");
    server.set("full_page_writes", "off").await;
    eventually("it to be named", || async { first.unsafe_settings().await.unwrap().contains(&"full_page_writes=off") })
        .await;
}

#[tokio::test]
async fn sqlite_syncs_past_the_cache_of_the_drive() {
    let folder = tempfile::tempdir().unwrap();
    let db = Db::sqlite(&folder.path().join("warren.db")).unwrap();
    let settings = "(SELECT synchronous || ' ' || fullfsync FROM pragma_synchronous, pragma_fullfsync)";
    assert_eq!(value(&db, settings).await, "2 1");
    assert!(db.unsafe_settings().await.unwrap().is_empty());
}

#[tokio::test]
async fn no_read_only_connection_is_kept_but_a_backup_can_be_made() {
    let server = Postgres::start().await;
    let db = migrated(Db::postgres(&server.url()).unwrap()).await;
    server.set("default_transaction_read_only", "on").await;
    eventually("the open connection to turn read-only", || async {
        matches!(db.ping().await, Err(Error::ReadOnly(_)))
    })
    .await;
    assert!(matches!(db.write(|conn| insert(conn, 1)).await, Err(Error::ReadOnly(_))));
    assert_eq!(db.back_up(std::io::sink()).await.unwrap().tables, 1);
    server.set("default_transaction_read_only", "off").await;

    // A session that begins under this setting stays read-only after it is lifted.
    server.sql("ALTER DATABASE postgres SET default_transaction_read_only = on").await;
    assert!(db.write(|conn| insert(conn, 1)).await.unwrap_err().is_unavailable());
    server.sql("ALTER DATABASE postgres RESET default_transaction_read_only").await;
    db.write(|conn| insert(conn, 1)).await.unwrap();
}
