//! The stack of deploy/, run for real. It takes minutes and needs Docker, so only `./dev test-compose` runs it.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a test fails by panicking")]

mod load;
mod outsider;
#[allow(dead_code, reason = "the system tests use the rest")]
#[path = "../system/harness/play.rs"]
mod play;
mod stack;

use serde_json::Value;

use crate::load::Load;
use crate::stack::{Stack, docker, until};

#[tokio::test(flavor = "multi_thread")]
async fn the_stack_scales_and_loses_nothing() {
    let stack = Stack::new();
    step("starting");
    stack.up(1, 1).await;
    stack.compose(&["run", "--rm", "-T", "warren", "doctor"]);
    let load = Load::start(&stack.url()).await;
    load.goes_on().await;

    step("scaling to three combat replicas and two gateways");
    stack.up(3, 2).await;
    for (service, metric) in [("combat", "warren_inputs_total"), ("gateway", "warren_connections")] {
        for replica in stack.containers(service) {
            until("every replica to have work", || async { stack.metric(&replica, metric) > 0.0 }).await;
        }
    }

    step("replacing those replicas one at a time, as in an upgrade");
    for replica in ["combat", "gateway"].into_iter().flat_map(|service| stack.containers(service)) {
        docker(&["stop", &replica]);
        assert_eq!(docker(&["wait", &replica]).trim(), "0", "it stops by itself, in good order");
        docker(&["rm", &replica]);
        load.goes_on().await;
        stack.up(3, 2).await;
    }

    step("killing a combat replica and a gateway");
    let (combat, gateways) = (stack.containers("combat"), stack.containers("gateway"));
    docker(&["kill", &combat[0], &gateways[0]]);
    load.goes_on().await;

    step("cutting a combat replica off the network");
    docker(&["network", "disconnect", &stack.network(), &combat[1]]);
    load.goes_on().await;
    docker(&["network", "connect", "--alias", "combat", &stack.network(), &combat[1]]);

    step("scaling back to one combat replica");
    stack.up(1, 2).await;
    load.goes_on().await;

    step("comparing what players were told with what is stored");
    let played = load.finish().await;

    step("coming in as a grader");
    outsider::gets_a_report_and_nothing_else(&stack, &played).await;

    step("backing up, and looking at the metrics");
    assert!(stack.compose(&["run", "--rm", "-T", "warren", "backup", "-"]).contains(played.as_str()));
    assert!(stack.get(&stack.containers("gateway")[0], "proxy:8080", "/metrics").contains("403"));
    prometheus_answers_the_dashboard(&stack).await;
}

async fn prometheus_answers_the_dashboard(stack: &Stack) {
    stack.compose(&["--profile", "monitoring", "up", "-d", "prometheus"]);
    let gateway = stack.containers("gateway").remove(0);
    let ask = |query: &str| {
        let query: String = url::form_urlencoded::byte_serialize(query.as_bytes()).collect();
        let body = stack.get(&gateway, "prometheus:9090", &format!("/api/v1/query?query={query}"));
        serde_json::from_str::<Value>(&body).unwrap_or_default()
    };
    until("all ten replicas to be scraped", || async { ask("sum(up)")["data"]["result"][0]["value"][1] == "10" }).await;
    let dashboard: Value = serde_json::from_str(include_str!("../../deploy/monitoring/dashboard.json")).unwrap();
    for target in dashboard["panels"].as_array().unwrap().iter().flat_map(|it| it["targets"].as_array().unwrap()) {
        assert_eq!(ask(target["expr"].as_str().unwrap())["status"], "success", "{target}");
    }
    assert_ne!(ask("warren_queue_waiting")["data"]["result"][0], Value::Null);
}

fn step(what: &str) {
    eprintln!("compose test: {what}");
}
