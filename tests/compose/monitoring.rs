//! Prometheus, and the queries of the dashboard.

use serde_json::Value;

use crate::stack::{Stack, until};

pub async fn prometheus_answers_the_dashboard(stack: &Stack, replicas: usize) {
    stack.compose(&["--profile", "monitoring", "up", "-d", "prometheus"]);
    let gateway = stack.containers("gateway").remove(0);
    let ask = |query: &str| {
        let query: String = url::form_urlencoded::byte_serialize(query.as_bytes()).collect();
        let body = stack.get(&gateway, "prometheus:9090", &format!("/api/v1/query?query={query}"));
        serde_json::from_str::<Value>(&body).unwrap_or_default()
    };
    let all = replicas.to_string();
    let scraped = || async { ask("sum(up)")["data"]["result"][0]["value"][1] == all };
    until("every replica to be scraped", scraped).await;
    let dashboard: Value = serde_json::from_str(include_str!("../../deploy/monitoring/dashboard.json")).unwrap();
    for target in dashboard["panels"].as_array().unwrap().iter().flat_map(|it| it["targets"].as_array().unwrap()) {
        assert_eq!(ask(target["expr"].as_str().unwrap())["status"], "success", "{target}");
    }
    assert_ne!(ask("warren_queue_waiting")["data"]["result"][0], Value::Null);
}
