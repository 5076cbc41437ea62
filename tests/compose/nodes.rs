//! What the nodes of the high-availability stack say of themselves, through their own tools.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::stack::{Stack, docker, until};

pub const MACHINES: [u8; 3] = [1, 2, 3];

/// What a command in a container printed, if it succeeded.
fn ask(container: &str, command: &[&str]) -> Option<String> {
    let output = Command::new("docker").args(["exec", container]).args(command).output().unwrap();
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn sql(container: &str, query: &str) -> Option<String> {
    ask(container, &["psql", "--no-psqlrc", "--tuples-only", "--no-align", "--command", query])
}

/// Waits until both standbys confirm the primary's commits, and Patroni would promote either. Returns the primary.
pub async fn primary(stack: &Stack) -> u8 {
    let leader = || {
        let list = ask(&stack.container("postgres-1"), &["patronictl", "list", "--format", "json"])?;
        let members: Vec<Value> = serde_json::from_str(&list).ok()?;
        let standbys = members.iter().filter(|it| it["Role"] == "Quorum Standby" && it["State"] == "streaming");
        let leader = members.iter().find(|it| it["Role"] == "Leader").filter(|_| standbys.count() == 2)?;
        leader["Member"].as_str()?.strip_prefix("postgres-")?.parse().ok()
    };
    let found = std::cell::Cell::new(None);
    until("a primary with two standbys", || async { leader().inspect(|&it| found.set(Some(it))).is_some() }).await;
    found.get().unwrap()
}

/// Waits until a standby of that primary is promoted, and returns when that was by PostgreSQL's own account: it then
/// writes the history of its new timeline. That file's time is rounded down to a second.
pub async fn promotion(stack: &Stack, former: u8) -> Instant {
    const SECONDS_AGO: &str = "SELECT extract(epoch FROM clock_timestamp() - max(modification)) FROM pg_ls_waldir()
        WHERE name LIKE '%.history' AND NOT pg_is_in_recovery()";
    let others = MACHINES.into_iter().filter(|&it| it != former);
    let standbys: Vec<String> = others.map(|it| stack.container(&format!("postgres-{it}"))).collect();
    let found = std::cell::Cell::new(None);
    let promoted = |standby: &String| {
        let asked = Instant::now();
        Some(asked - Duration::try_from_secs_f64(sql(standby, SECONDS_AGO)?.parse().ok()?).ok()?)
    };
    until("a promotion", || async { standbys.iter().find_map(promoted).inspect(|&at| found.set(Some(at))).is_some() })
        .await;
    found.get().unwrap()
}

/// Waits until that node runs, in a cluster where every quorum queue has a living member on all three.
pub async fn broker_is_whole(stack: &Stack, machine: u8) {
    let node = stack.container(&format!("rabbitmq-{machine}"));
    let list = ["rabbitmqctl", "list_queues", "--vhost", "warren", "--formatter", "json", "type", "online"];
    let is_whole = || {
        // The tool is costly, so it runs only once the node listens.
        ask(&node, &["bash", "-c", "</dev/tcp/127.0.0.1/5671"])?;
        let queues: Vec<Value> = serde_json::from_str(&ask(&node, &list)?).ok()?;
        let mut quorum = queues.iter().filter(|it| it["type"] == "quorum").peekable();
        Some(quorum.peek().is_some() && quorum.all(|it| it["online"].as_array().is_some_and(|it| it.len() == 3)))
    };
    until("every quorum queue to have three members", || async { is_whole() == Some(true) }).await;
}

/// No running node has taken another for silent since then. A killed one is not, since its connections close.
pub fn brokers_kept_in_touch(stack: &Stack, since: Instant) {
    let ago = format!("{}s", since.elapsed().as_secs());
    for node in MACHINES.into_iter().flat_map(|machine| stack.containers(&format!("rabbitmq-{machine}"))) {
        assert_eq!(
            docker(&["logs", "--since", &ago, &node]).lines().find(|line| line.contains("net_tick_timeout")),
            None
        );
    }
}

pub fn busiest_broker(stack: &Stack) -> u8 {
    let nodes = ask(&stack.container("rabbitmq-1"), &["rabbitmqctl", "list_connections", "pid"]).unwrap();
    MACHINES.into_iter().max_by_key(|machine| nodes.matches(&format!("rabbitmq-{machine}")).count()).unwrap()
}

/// The ports that only nodes use speak TLS, and turn away a client that has no certificate.
pub fn demand_certificates(stack: &Stack) {
    let (client, broker) = (stack.container("postgres-1"), stack.container("rabbitmq-1"));
    let image = docker(&["inspect", "--format", "{{.Image}}", &client]);
    let with_the_keys_of = |owner: &str, address: &str, arguments: &str| {
        // In TLS 1.2 the handshake itself fails.
        let line = format!("openssl s_client -tls1_2 -connect {address} {arguments} </dev/null 2>&1");
        let mut run = Command::new("docker");
        run.args(["run", "--rm", "--network", &stack.network(), "--volumes-from", &format!("{owner}:ro")]);
        let output = run.args([image.trim(), "sh", "-c", &line]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("BEGIN CERTIFICATE"), "{address}: {output:?}");
        output.status.success()
    };
    let certificate = "-cert /run/warren/peer.pem -key /run/warren/peer.key";
    for (address, own, other) in [
        ("rabbitmq-2:25672", &broker, &client),
        ("postgres-2:8008", &client, &broker),
        ("etcd-2:2379", &client, &broker),
        ("etcd-2:2380", &client, &broker),
    ] {
        assert!(with_the_keys_of(own, address, certificate), "{address} refused a peer");
        assert!(!with_the_keys_of(own, address, ""), "{address} needs no certificate");
        assert!(!with_the_keys_of(other, address, certificate), "{address} took another kind of node's certificate");
    }
}
