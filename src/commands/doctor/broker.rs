//! The broker: whether it carries messages, and what the loss of a node would do.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};
use warren_bus::{Address, Bus, Message};
use warren_runtime::Runtime;

use super::Check;
use crate::readiness::broker_obstacle;
use crate::settings::reach;

const NODE_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(PartialEq)]
enum Node {
    Joined,
    Down,
    /// It answers, but its messages do not reach the node in use.
    Apart,
}

pub async fn check(runtime: &Runtime) -> Check {
    if let Err(error) = reach(runtime.bus()).await {
        let advice = "See that RabbitMQ runs, and check the user, password and virtual host in WARREN_BROKER_URL.";
        return Check::failed("broker", error, advice);
    }
    if let Some(obstacle) = broker_obstacle(runtime).await {
        let advice = "Give RabbitMQ more memory or disk space; `rabbitmq-diagnostics alarms` says which it lacks.";
        return Check::failed("broker", obstacle, advice);
    }
    let examined =
        runtime.bus().nodes().into_iter().map(async |(place, node)| (place, examine(node, runtime.bus()).await));
    judge(&join_all(examined).await)
}

async fn examine(node: Bus, in_use: &Bus) -> Node {
    if !matches!(timeout(NODE_TIMEOUT, reach(&node)).await, Ok(Ok(()))) {
        return Node::Down;
    }
    let mut inbox = in_use.inbox();
    let handle = inbox.handle();
    // The other nodes learn of a new queue a moment after its own.
    let sending = async {
        let to = Address::Reply(handle.address().await);
        loop {
            let _another_follows = node.send(&to, Message::default()).await;
            sleep(Duration::from_millis(100)).await;
        }
    };
    let state = tokio::select! {
        _ = inbox.recv() => Node::Joined,
        _ = timeout(NODE_TIMEOUT, sending) => Node::Apart,
    };
    node.close().await;
    state
}

fn judge(nodes: &[(String, Node)]) -> Check {
    let places = |state: Node| Vec::from_iter(nodes.iter().filter(|node| node.1 == state).map(|node| node.0.as_str()));
    let (joined, down, apart) = (places(Node::Joined).len(), places(Node::Down), places(Node::Apart));
    let found = format!("{joined} of {} nodes work together", nodes.len());
    let check = if !apart.is_empty() {
        let advice = "List only the nodes of one cluster in WARREN_BROKER_URL; see `rabbitmqctl cluster_status`.";
        Check::failed("broker", format!("{found}; apart from them: {}", apart.join(", ")), advice)
    } else if !down.is_empty() {
        Check::warning("broker", format!("{found}; down: {}", down.join(", ")), "Start each; it rejoins by itself.")
    } else {
        Check::ok("broker", if nodes.len() == 1 { "connected".to_owned() } else { found })
    };
    check.if_lost(match nodes.len() {
        1 => "If it dies, play stops until it is back. No move is lost.",
        all if joined > all / 2 + 1 => "If one dies, play pauses for seconds. Nothing is lost.",
        _ => "If one of those dies, the cluster has no majority, and play stops until it is back. No move is lost.",
    })
}
