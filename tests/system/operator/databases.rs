//! PostgreSQL as operators have it: named by a service file, with standbys, and behind PgBouncer.

use warren_testkit::{PgBouncer, Postgres};

use super::*;
use crate::harness::guest;

async fn using(url: &str) -> Server {
    let mut server = Server::unstarted().await;
    server.variables.push(("WARREN_DATABASE_URL".to_owned(), url.to_owned()));
    server
}

/// Checks the verdict on each part, and that the doctor says these words of it.
async fn finds(server: &Server, expected: &[(&str, &str, &str)]) {
    let ran = operate(server, &["doctor", "--http", "127.0.0.1:0"]).await;
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    for (part, verdict, words) in expected {
        let check = report["checks"].as_array().unwrap().iter().find(|check| check["part"] == *part);
        let agrees = check.is_some_and(|check| check["verdict"] == *verdict && check.to_string().contains(words));
        assert!(agrees, "expected {part} to be {verdict}, with {words:?}: {report:#}");
    }
}

#[tokio::test]
async fn a_service_file_and_variables_name_the_hosts() {
    let postgres = Postgres::start().await;
    let (dead, port) = (warren_testkit::free_port(), postgres.port());
    let expected =
        [("database", "ok", ""), ("database host 1", "warning", "refused"), ("database host 2", "ok", "primary")];

    let mut server = using("service=games").await;
    let file = server.data().join("services.conf");
    std::fs::write(
        &file,
        format!("[games]\nhost=127.0.0.1,127.0.0.1\nport={dead},{port}\nuser=warren\ndbname=postgres\n"),
    )
    .unwrap();
    server.variables.push(("PGSERVICEFILE".to_owned(), file.to_str().unwrap().to_owned()));
    finds(&server, &expected).await;

    let mut server = using("postgres://").await;
    let ports = format!("{dead},{port}");
    let variables =
        [("PGHOST", "127.0.0.1,127.0.0.1"), ("PGPORT", &ports), ("PGUSER", "warren"), ("PGDATABASE", "postgres")];
    server.variables.extend(variables.map(|(name, value)| (name.to_owned(), value.to_owned())));
    finds(&server, &expected).await;
    server.variables.push(("PGTARGETSESSIONATTRS".to_owned(), "standby".to_owned()));
    finds(&server, &[("database", "failed", "not in hot standby")]).await;
}

#[tokio::test]
async fn the_doctor_says_what_the_loss_of_each_database_server_would_cost() {
    finds(&Server::embedded().await, &[("database", "ok", "everything since the last backup")]).await;

    let primary = Postgres::start().await;
    primary.sql("CREATE ROLE ordinary LOGIN; GRANT ALL ON SCHEMA public TO ordinary").await;
    let alone = using(&primary.url().replace("warren@", "ordinary@")).await;
    finds(&alone, &[("standby", "ok", "everything since the last backup")]).await;

    let mut standby = primary.standby("second").await;
    let both =
        using(&format!("postgres://ordinary@127.0.0.1:{},127.0.0.1:{}/postgres", primary.port(), standby.port())).await;
    let hosts = [("database host 1", "ok", "the primary"), ("database host 2", "ok", "a standby")];
    finds(&both, &[("standby", "warning", "the last moves are lost"), hosts[0], hosts[1]]).await;

    primary.set("synchronous_standby_names", "second").await;
    finds(&both, &[("standby", "ok", "nothing is lost"), ("standby", "ok", "cannot see")]).await;
    primary.sql("GRANT pg_read_all_stats TO ordinary").await;
    finds(&both, &[("standby", "ok", "synchronous: second")]).await;

    standby.kill();
    eventually("it to be missed", || async { primary.sql("SELECT COUNT(*) FROM pg_stat_replication").await == "0" })
        .await;
    let waiting = [("database", "failed", "standby"), ("standby", "failed", "none of them follows")];
    finds(&both, &[waiting[0], waiting[1], ("database host 2", "warning", "refused")]).await;

    primary.set("synchronous_standby_names", "").await;
    finds(&both, &[("database", "ok", ""), ("standby", "warning", "everything since the last backup")]).await;

    standby.restart().await;
    standby.promote().await;
    finds(&both, &[("database host 1", "failed", "pg_rewind"), ("database host 2", "failed", "timeline 2")]).await;
}

#[tokio::test]
async fn a_match_is_played_through_pgbouncer_and_the_doctor_names_what_cannot_work() {
    let database = warren_testkit::postgres_url().await;
    let pooler = PgBouncer::start(&database, "transaction").await;
    let mut server = using(&pooler.url()).await;
    server.add("").await.ready().await;
    let (host, _) = guest(&server.url()).await;
    finish(&host, &one_user_match(&host).await).await;
    finds(&server, &[("database", "ok", ""), ("pooler", "ok", "nothing is lost"), ("match logs", "ok", "")]).await;

    let with_options = using(&format!("{}?options=-cjit%3Doff", pooler.url())).await;
    finds(&with_options, &[("database", "failed", "PGOPTIONS")]).await;
    let by_statement = PgBouncer::start(&database, "statement").await;
    finds(&using(&by_statement.url()).await, &[("database", "failed", "pool_mode = transaction")]).await;
}
