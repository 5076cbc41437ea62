//! Warren's commands, which know Nim and no other game.

use std::process::{Output, Stdio};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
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
async fn the_terminal_plays_it_in_the_generic_form() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = nim(folder.path(), "play nim strong");
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut input = process.stdin.take().unwrap();
    for (order, answer) in [
        ("", "type take heap=NUMBER count=NUMBER."),
        ("take 0 4\n", "You cannot take more than the 3 in that heap."),
        ("take 0 2\n", "took: count 2, heap 0."),
        ("", "Strong bot took"),
    ] {
        input.write_all(order.as_bytes()).await.unwrap();
        while !soon(answer, lines.next_line()).await.unwrap().expect(answer).contains(answer) {}
    }
}

#[tokio::test]
async fn the_built_in_games_are_absent() {
    let ran = run("selfplay tactics --bots strong,casual").await;
    let complaint = String::from_utf8(ran.stderr).unwrap();
    assert!(complaint.contains("There is no game called tactics. The games are nim."), "{complaint}");
    assert_eq!(ran.status.code(), Some(2));
}
