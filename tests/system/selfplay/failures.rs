//! Programs that are slow, crash or break a rule.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use warren_testkit::{eventually, soon};

use super::{command, folder, selfplay};
use crate::grader::Workspace;
use crate::harness::*;

#[tokio::test]
async fn each_fault_loses_the_match_with_its_reason() {
    let faults = [
        ("python3 bots.py illegal", 100, r#"its action {"troop":999,"type":"wait"} was refused: "#),
        ("python3 bots.py nothing", 100, "it gave no action"),
        ("python3 bots.py chatter", 100, "it wrote `thinking"),
        ("python3 bots.py long_line", 100, "a line of more than 1 MiB"),
        ("python3 bots.py circles", 100, "10000 actions in one turn"),
        ("python3 missing.py", 100, "exit status: 2"),
        ("true", 100, "exit status: 0"),
        ("python3 bots.py endless_queries", 1, "no answer within 1 s"),
        ("sleep 600", 1, "no answer within 1 s"),
        ("yes ''", 1, "no answer within 1 s"),
    ];
    let folder = folder();
    for (program, timeout, reason) in faults {
        let flags = format!("--matches 2 --timeout {timeout} --map field.map --army one.army two.army");
        let result = selfplay(&folder, "tactics", &format!("exec:{program},exec:python3 bots.py idle"), &flags).await;
        // With the short time-out, a busy machine may make the idler late, when it moves first.
        let first = &result["forfeits"][0];
        assert!(first["reason"].as_str().is_some_and(|said| said.contains(reason)), "{program}: {result}");
        assert_eq!([&first["match"], &first["bot"], &result["matches"]], [1, 0, 2], "{program}");
        assert!(timeout == 1 || result["wins"] == json!([0, 2]), "{program}: {result}");
    }
}

#[tokio::test]
async fn after_a_crash_the_series_goes_on_with_a_new_process() {
    let bots = "exec:python3 bots.py crash_in_odd_matches,casual";
    let result = selfplay(&folder(), "tactics", bots, "--matches 4 --jobs 1 --timeout 100").await;
    let forfeit = |number| json!({"match": number, "bot": 0, "reason": "it ended without an answer (exit status: 7)"});
    assert_eq!((&result["forfeits"], &result["finished"]), (&json!([forfeit(1), forfeit(3)]), &json!(2)));
}

#[tokio::test]
async fn a_programs_words_cannot_drive_the_terminal() {
    let (folder, bots) = (folder(), "exec:python3 bots.py chatter,casual");
    let ran = Finished::from(&mut command(&folder, "tactics", bots, "--matches 5 --timeout 100")).await;
    assert!(ran.stdout.contains("forfeited match 1: it wrote `thinking"), "{}", ran.stdout);
    assert!(ran.stdout.contains("forfeited 2 more") && !ran.stdout.contains('\x1b'), "{}", ran.stdout);
}

async fn is_running(folder: &Workspace) -> bool {
    let state =
        Finished::from(tokio::process::Command::new("ps").args(["-o", "stat=", "-p", &folder.read("child.pid")])).await;
    state.status == 0 && !state.stdout.trim().starts_with('Z')
}

#[tokio::test]
async fn an_interrupted_series_leaves_nothing_running() {
    let folder = folder();
    let mut series =
        command(&folder, "tactics", "exec:python3 bots.py hang,casual", "--matches 1 --timeout 600").spawn().unwrap();
    eventually("the program to start its child", || async { folder.path("child.pid").exists() }).await;
    assert!(is_running(&folder).await);
    kill_process(Pid::from_raw(series.id().unwrap() as i32).unwrap(), Signal::INT).unwrap();
    assert_eq!(soon("the series to end", series.wait()).await.unwrap().code(), Some(130));
    eventually("the child to end", || async { !is_running(&folder).await }).await;
}

#[tokio::test]
async fn a_program_that_is_put_out_is_ended_with_all_that_it_started() {
    let (folder, bots) = (folder(), "exec:sh -c 'sleep 600 & printf $! > child.pid; echo nonsense; wait',casual");
    assert_eq!(selfplay(&folder, "tactics", bots, "--matches 1 --timeout 100").await["wins"], json!([0, 1]));
    eventually("the child to end", || async { !is_running(&folder).await }).await;
}

#[tokio::test]
async fn a_program_cannot_stall_its_way_to_a_draw() {
    let flags = "--matches 1 --timeout 100 --max-actions 200 --map field.map --army one.army two.army";
    let result = selfplay(&folder(), "tactics", "exec:python3 bots.py stall,exec:python3 bots.py idle", flags).await;
    assert_eq!(result["forfeits"][0]["reason"], "it took 202 actions, far more than any other, and did not finish");
    assert_eq!(result["wins"], json!([0, 1]));
}

#[tokio::test]
async fn a_forfeit_is_a_loss_even_if_the_match_is_then_closed() {
    let bots = "exec:false,exec:python3 bots.py roll,exec:python3 bots.py roll";
    let result = selfplay(&folder(), "dice421", bots, "--matches 3 --timeout 100 --max-actions 3").await;
    assert_eq!((&result["closed"], &result["bots"][0]["against"]), (&json!(3), &json!([0.0, 0.0, 0.0])));
    assert_eq!(result["bots"][1]["against"], json!([3.0, 0.0, 1.5]));
}
