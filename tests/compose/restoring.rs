//! `./restore` on a stack that is in use.

use std::io::{Read, Write};
use std::process::Output;

use serde_json::{Value, json};
use warren_protocol::MatchId;
use warren_sdk::Client;

use crate::outsider::Grader;
use crate::play::{guest, me, start_match, table};
use crate::stack::{Stack, docker, step, succeed, until};

#[tokio::test(flavor = "multi_thread")]
async fn a_running_plain_stack_is_restored() {
    restore_into(Stack::new("restore"), "rabbitmq").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_running_cluster_is_restored() {
    let stack = Stack::new("restore-ha");
    stack.documented("echo COMPOSE_FILE=compose.ha.yaml >>.env");
    for service in ["ACCOUNTS", "LOBBY", "MAP_STORE", "ARMY", "SCORING", "REPORTS", "BOTS", "NOTICES"] {
        stack.append(".env", &format!("{service}_REPLICAS=1"));
    }
    restore_into(stack, "rabbitmq-1").await;
}

async fn restore_into(stack: Stack, broker: &'static str) {
    step("starting");
    stack.append("warren.env", "WARREN_BACKUPS_INTERVAL_SECONDS=20\nWARREN_BACKUPS_KEEP_LAST=100");
    stack.compose(&["up", "-d", "--scale", "combat=2"]);
    stack.healthy().await;
    let grader = Grader::new(&stack, broker).await;
    let (early, id) = a_match_in_play(&stack).await;

    step("waiting for a scheduled backup");
    let (backups, since) = (stack.container("backups"), std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64());
    until("a backup", || async { stack.metric(&backups, "warren_backup_timestamp_seconds") > since }).await;
    let scheduled = newest(&stack, Value::Null);
    stack.documented(r#"docker cp "$(docker compose ps -q backups)":/data/backups ."#);
    let (late, _) = a_match_in_play(&stack).await;

    step("being refused");
    let (name, mut containers) = (stack.network().replace("_default", ""), stack.running());
    let restore = |arguments: &str| stack.shell(&format!("./restore {arguments}")).output().unwrap();
    let started = || docker(&["inspect", "--format", "{{.State.StartedAt}}", &backups]);
    let before = started();
    succeed(&mut stack.shell(&format!("head -c 900 backups/{scheduled} >cut.gz")));
    ends(restore(&scheduled), 2, "no terminal");
    ends(restore(&format!("--confirm another {scheduled}")), 2, "not the stack's name");
    ends(restore(&format!("--confirm {name} cut.gz")), 2, "cut short");
    assert_eq!(started(), before);

    step("failing once the services have stopped");
    let lock = "/data/backups/.warren-backups.lock";
    docker(&["exec", &backups, "chmod", "0", lock]);
    ends(restore(&format!("--confirm {name} {scheduled}")), 1, "the safety backup failed");
    docker(&["exec", &backups, "chmod", "600", lock]);
    assert!(knows(&stack, &late).await);

    step("restoring a scheduled backup, at a terminal");
    let said = at_a_terminal(&stack, &format!("./restore {scheduled}"), &name);
    assert!(said.contains("REPLACES ALL DATA") && said.contains("running again"), "{said}");
    assert!(!knows(&stack, &late).await);
    let player = Client::resume(&stack.url(), &early).await.unwrap();
    let starter = player.watch(&id, None).await.unwrap().progress.prompts[0].seat;
    player.watch(&id, Some(starter.into())).await.unwrap().act(&json!({"type": "roll"})).await.unwrap();
    grader.gets_reports(&stack, &id);

    step("undoing that, from a file");
    let safety = newest(&stack, json!("before-restore"));
    succeed(&mut stack.shell(&format!("docker cp {backups}:/data/backups/{safety} 'my copy.gz'")));
    ends(restore(&format!("--no-safety-backup --confirm {name} 'my copy.gz'")), 0, "is restored");
    assert!(knows(&stack, &late).await);
    let mut after = stack.running();
    [&mut containers, &mut after].into_iter().for_each(|all| all.sort());
    assert_eq!(after, containers);
}

/// Its player's token, and the match. It has no clocks, so it stays at its first turn.
async fn a_match_in_play(stack: &Stack) -> (String, MatchId) {
    reachable(stack).await;
    let (player, login) = guest(&stack.url()).await;
    (login.token, start_match(&player, &table("dice421", [me(), me()], json!({"clocks": false}))).await)
}

async fn reachable(stack: &Stack) {
    until("the proxy to find a gateway", || async { Client::connect(&stack.url()).await.is_ok() }).await;
}

async fn knows(stack: &Stack, token: &str) -> bool {
    reachable(stack).await;
    Client::resume(&stack.url(), token).await.unwrap().welcome().user.is_some()
}

fn newest(stack: &Stack, label: Value) -> String {
    let list = stack.compose(&["run", "--rm", "--no-deps", "-T", "warren", "backup", "--list", "--json"]);
    let list: Value = serde_json::from_str(&list).unwrap();
    let found = list["backups"].as_array().unwrap().iter().rfind(|it| it["label"] == label);
    found.unwrap()["name"].as_str().unwrap().to_owned()
}

#[track_caller]
fn ends(output: Output, status: i32, words: &str) {
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(status) && said.contains(words), "{}: {said}", output.status);
}

/// Runs a line that must succeed, types an answer when it asks, and returns all that it has shown.
fn at_a_terminal(stack: &Stack, line: &str, answer: &str) -> String {
    let (shell, terminal) = (stack.shell(line), portable_pty::native_pty_system().openpty(Default::default()).unwrap());
    let mut command = portable_pty::CommandBuilder::new(shell.get_program());
    command.args(shell.get_args());
    command.cwd(stack.folder());
    shell.get_envs().for_each(|(name, value)| command.env(name, value.unwrap()));
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let (mut screen, mut keys) = (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());
    let (mut shown, mut byte) = (Vec::new(), [0]);
    while screen.read(&mut byte).is_ok_and(|count| count == 1) {
        shown.push(byte[0]);
        if shown.ends_with(b"type the stack's name: ") {
            writeln!(keys, "{answer}").unwrap();
        }
    }
    let shown = String::from_utf8_lossy(&shown).into_owned();
    assert!(child.wait().unwrap().success(), "{shown}");
    shown
}
