//! What is kept of a match, and for how long.

use diesel::connection::SimpleConnection;
use warren_protocol::accounts::DeleteAccount;
use warren_protocol::matches::Export;
use warren_protocol::reasons::NO_SUCH_MATCH;
use warren_store::Db;

use super::*;
use crate::harness::{PASSWORD, guest, registered};

#[tokio::test]
async fn only_matches_that_ended_long_ago_are_forgotten_and_their_results_stay() {
    let mut server = Server::embedded_with("--set combat.keep_days=30").await;
    let (host, _) = guest(&server.url()).await;
    let [old, recent, live] = [one_user_match(&host).await, one_user_match(&host).await, one_user_match(&host).await];
    finish(&host, &old).await;
    finish(&host, &recent).await;
    let empty = || async { rows_of(&server, "combat_outbox").await.is_empty() };
    eventually("every ending to be heard", empty).await;

    let (_, folder) = server.variables.iter().find(|(name, _)| name == "WARREN_DATA").unwrap();
    let age =
        format!("UPDATE combat_matches SET started_at = 1; UPDATE combat_matches SET ended_at = 2 WHERE id = '{old}'");
    let db = Db::sqlite(&std::path::Path::new(folder).join("warren.db")).unwrap();
    db.write(move |conn| conn.batch_execute(&age)).await.unwrap();
    server.processes[0].restart().await;

    eventually("it to be forgotten", || async { !rows_of(&server, "combat_").await.contains(old.as_str()) }).await;
    assert!(host.watch(&old, None).await.err().unwrap().is(NO_SUCH_MATCH));
    host.call(&GetResult { id: old }).await.unwrap();
    host.watch(&recent, None).await.unwrap();
    host.watch(&live, None).await.unwrap();
}

#[tokio::test]
async fn a_deleted_account_leaves_its_matches_and_its_name_nowhere() {
    let server = Server::embedded().await;
    let (zed, _) = registered(&server.url(), "Zebulon").await;
    let id = one_user_match(&zed).await;
    assert_eq!(finish(&zed, &id).await.ended.about.players[0].name.as_deref(), Some("Zebulon"));
    assert!(rows_of(&server, "").await.contains("Zebulon"));

    zed.call(&DeleteAccount { password: Some(PASSWORD.to_owned()) }).await.unwrap();
    eventually("the name to be in no table", || async { !rows_of(&server, "").await.contains("Zebulon") }).await;
    let (visitor, _) = guest(&server.url()).await;
    let watcher = visitor.watch(&id, None).await.unwrap();
    assert!(watcher.is_over() && watcher.about.players.iter().all(|it| it.name.is_none() && it.user.is_none()));
    assert!(!visitor.call(&Export { id: id.clone() }).await.unwrap().get().contains("Zebulon"));
    assert_eq!(visitor.call(&GetResult { id }).await.unwrap().ended.about.players[0].name, None);
}

/// The rows of the tables whose names start so, as a backup has them.
async fn rows_of(server: &Server, prefix: &str) -> String {
    let backup = operate(server, &["backup", "-"]).await;
    assert_eq!(backup.status, 0, "{}", backup.stderr);
    let tables = backup.stdout.split("\n{\"table\":\"").skip(1).filter(|table| table.starts_with(prefix));
    tables.flat_map(str::lines).filter(|line| line.starts_with('[')).collect()
}
