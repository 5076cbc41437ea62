//! Warren's commands, which know Nim and no other game.

use std::process::Output;

use serde_json::Value;
use warren_testkit::soon;

use crate::nim;

async fn run(arguments: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    soon("a command to end", nim(folder.path(), arguments).output()).await.unwrap()
}

#[tokio::test]
async fn each_bot_beats_the_one_below_it() {
    for bots in ["strong,casual", "casual,random"] {
        let ran = run(&format!("selfplay nim --bots {bots} --matches 200 --json")).await;
        let score: Value = serde_json::from_slice(&ran.stdout).unwrap();
        assert_eq!(score["finished"], 200);
        assert!(score["wins"][0].as_u64() > Some(130), "{bots}: {score}");
    }
}

#[tokio::test]
async fn the_built_in_games_are_absent() {
    let ran = run("selfplay tactics --bots strong,casual").await;
    let complaint = String::from_utf8(ran.stderr).unwrap();
    assert!(complaint.contains("There is no game called tactics. The games are nim."), "{complaint}");
    assert_eq!(ran.status.code(), Some(2));
}
