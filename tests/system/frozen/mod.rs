//! What each release stored and said, kept in `tests/frozen/RELEASE`, and checked against today's code.
//!
//! With `FREEZE` set to a release's name, the last test here leaves today's files there.

mod conversation;
mod freezing;
mod in_play;

use std::path::{Path, PathBuf};

use serde_json::json;
use warren_protocol::accounts::LogIn;
use warren_protocol::matches::{GetProof, Import, ListMatches, MatchSummary, Pause, Replay, Scope};
use warren_protocol::scoring::GetResult;
use warren_protocol::{Blob, Viewer};
use warren_sdk::Client;
use warren_testkit::eventually;

use crate::harness::{Finished, Server, give_up, play_a_while, warren};

const DATABASE: &str = "warren.db";
const BACKUP: &str = "backup.jsonl";
const CONVERSATION: &str = "conversation.jsonl";
/// Logins run out, so the way in is by password. Frozen databases have this one for good.
const PASSWORD: &str = "kept for every release";

fn frozen_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen")
}

#[tokio::test]
async fn what_every_release_stored_and_said_still_holds() {
    let releases: Vec<PathBuf> =
        std::fs::read_dir(frozen_folder()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        println!("{}", release.display());
        thaw(&release).await;
    }
}

#[tokio::test]
async fn today_can_be_frozen() {
    let scratch = tempfile::tempdir().unwrap();
    freezing::freeze(scratch.path()).await;
    thaw(scratch.path()).await;
    if let Some(release) = std::env::var_os("FREEZE").map(|name| frozen_folder().join(name)) {
        std::fs::create_dir_all(&release).unwrap();
        for file in std::fs::read_dir(&scratch).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), release.join(file.file_name())).unwrap();
        }
    }
}

async fn thaw(release: &Path) {
    let mut restored = Server::unstarted().await;
    restored.operate(&["restore", release.join(BACKUP).to_str().unwrap(), "--json"]).await.json();
    restored.add("").await.ready().await;
    conversation::replay(&restored, &release.join(CONVERSATION)).await;
    conversation::replay(&serve_a_copy(release).await, &release.join(CONVERSATION)).await;

    let server = serve_a_copy(release).await;
    let ada = Client::connect(&server.url()).await.unwrap();
    ada.call(&LogIn { name: "Ada".to_owned(), password: PASSWORD.to_owned() }).await.unwrap();
    let matches = ada.call(&ListMatches { scope: Scope::Mine, over: None, before: None }).await.unwrap().matches;
    assert!(matches.len() >= 10, "a live and a finished match of each game");
    for summary in &matches {
        match summary.progress.result {
            Some(_) => open_export(&ada, summary, release).await,
            None => play_on(&ada, summary).await,
        }
    }
}

async fn serve_a_copy(release: &Path) -> Server {
    let mut server = Server::unstarted().await;
    std::fs::copy(release.join(DATABASE), server.data().join(DATABASE)).unwrap();
    server.add("").await.ready().await;
    server
}

/// The file still verifies, and once imported shows what the stored match does.
async fn open_export(ada: &Client, MatchSummary { about, progress }: &MatchSummary, release: &Path) {
    let file = release.join(format!("{}.json", about.game));
    assert_eq!(Finished::from(warren(["verify", "--json"]).arg(&file)).await.json()["result"], json!(progress.result));
    let imported = ada.call(&Import { file: Blob(std::fs::read(file).unwrap()) }).await.unwrap();
    let reel = async |id| json!(ada.call(&Replay { id, viewer: Some(Viewer::Hindsight), from: 0 }).await.unwrap());
    assert_eq!(reel(imported.id).await, reel(about.id.clone()).await);
}

/// The match takes more moves, ends, is counted, and is true to the rules from its first input to its last.
async fn play_on(ada: &Client, MatchSummary { about, .. }: &MatchSummary) {
    let (id, seats) = (&about.id, vec![ada; about.players.len()]);
    let resumed = ada.call(&Pause { id: id.clone(), paused: false }).await.unwrap();
    play_a_while(&seats, id, 3).await;
    eventually("the match to move on", || async { ada.watch(id, None).await.unwrap().seq > resumed.seq }).await;
    give_up(&seats, id).await;
    assert!(!ada.call(&GetProof { id: id.clone() }).await.unwrap().stirs.is_empty());
    eventually("the match to be counted", || async { ada.call(&GetResult { id: id.clone() }).await.is_ok() }).await;
}
