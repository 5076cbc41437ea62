use warren_engine::Level;
use warren_testkit::{amqp_url, postgres_url};

use super::*;
use crate::harness::{bot, play_out, registered};

#[tokio::test]
async fn a_live_match_moves_from_sqlite_to_postgresql_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let small = Server::embedded().await;
    let (ada, login) = registered(&small.url(), "Ada").await;
    let id = start_match(&ada, &table("dice421", [me(), bot(Level::Casual)], json!({}))).await;
    let mut before = ada.watch(&id, None).await.unwrap();
    before.until(|it| it.prompt().is_some_and(|prompt| prompt.awaited)).await.unwrap();
    before.act(&json!({"type": "roll"})).await.unwrap();

    let totals = operate(&small, &["backup", &first]).await.json();
    assert_eq!(operate(&small, &["backup", &first]).await.status, 2);
    let refused = operate(&small, &["restore", &first]).await;
    assert!(refused.status == 2 && refused.stderr.contains("never overwrites"), "{refused:?}");
    drop(small);

    let (broker, database) = tokio::join!(amqp_url(), postgres_url());
    let mut large = Server::cluster_on(&broker, &database, &[]).await;
    assert_eq!(operate(&large, &["restore", &first]).await.json(), totals);
    large.add("").await.ready().await;
    let ada = Client::resume(&large.url(), &login.token).await.unwrap();
    let mut after = ada.watch(&id, None).await.unwrap();
    assert!(after.seq >= before.seq && !after.is_over());
    let standings = play_out(&mut after, Level::Casual).await;

    let piped = operate(&large, &["backup", "-"]).await;
    std::fs::write(&second, piped.stdout).unwrap();
    let mut again = Server::unstarted().await;
    operate(&again, &["restore", &second]).await.json();
    again.add("").await.ready().await;
    let ada = Client::resume(&again.url(), &login.token).await.unwrap();
    assert_eq!(ada.watch(&id, None).await.unwrap().progress.result, Some(standings));
}

#[tokio::test]
async fn a_backup_of_the_wrong_folder_is_refused() {
    let ran = operate(&Server::unstarted().await, &["backup", "-"]).await;
    assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains("--data"), "{ran:?}");
}
