//! Play, reports and dead letters outlast the loss of any one node of a RabbitMQ cluster.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use futures_util::future::join_all;
use serde_json::{Value, json};
use warren_bus::{Address, Bus, Message, PublicExchange};
use warren_protocol::{MatchId, Route};
use warren_testkit::{Broker, eventually, postgres_url, soon};

use super::checker::{self, violations};
use super::players::Crowd;
use super::stack::PROCESSES;
use super::{balancer, setting};
use crate::harness::{Replica, Server};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn all_goes_on_without_any_one_node() {
    let (mut nodes, database) = tokio::join!(Broker::start_cluster(), postgres_url());
    let mut server = Server::cluster_on(&Broker::url_of_all(&nodes), &database, &[]).await;
    // Each process begins at another node, so that every loss parts some of them from the rest.
    for arguments in PROCESSES {
        server.add(&format!("{arguments} --set broker_url={}", Broker::url_of_all(&nodes))).await;
        nodes.rotate_left(1);
    }
    all_ready(&server).await;
    let sockets = balancer::in_front_of(server.processes[..2].iter().map(|it| it.http.clone()).collect()).await;
    let urls = vec![sockets.clone(), sockets, server.amqp_url()];
    let crowd = Crowd::start(urls, setting("FAULT_MATCHES", 5), setting("FAULT_SEED", 0)).await;
    crowd.all_play_on().await;
    let [lobby, _] = Replica::find(&server, &Route::Lobby).await;
    lobby.send_nonsense().await;
    eventually("it to be parked", || async { parked(&server).await == 1 }).await;
    assert_eq!(diagnosis(&server).await["if_lost"], "If one dies, play pauses for seconds. Nothing is lost.");

    for (number, node) in nodes.iter_mut().enumerate() {
        node.kill();
        all_goes_on(&format!("node {number} is killed"), &server, &crowd).await;
        let found = diagnosis(&server).await;
        assert!(found["verdict"] == "warning" && found["if_lost"].to_string().contains("play stops"), "{found}");
        node.restart().await;
        all_joined(&server, &crowd).await;
    }

    // Whoever left a node went to the next, so the busiest is the one to take.
    let node = busiest(&nodes).await;
    node.set_partitioned(true).await;
    all_goes_on("a node is cut off from the others, but not from its clients", &server, &crowd).await;
    node.set_partitioned(false).await;
    all_joined(&server, &crowd).await;

    let node = busiest(&nodes).await;
    node.set_frozen(true);
    all_goes_on("a node falls silent", &server, &crowd).await;

    let evidence = checker::collect(crowd.finish().await).await;
    println!("{} matches and {} moves checked", evidence.len(), crowd.moves.load(Relaxed));
    assert_eq!(evidence.iter().flat_map(violations).collect::<Vec<_>>(), [""; 0]);
}

async fn all_goes_on(fault: &str, server: &Server, crowd: &Crowd) {
    let began = Instant::now();
    crowd.longest_wait.store(0, Relaxed);
    crowd.all_play_on().await;
    let resumed = began.elapsed().as_secs_f64();
    assert_eq!(ask_for_a_report(server).await["error"]["code"], "no-such-match");
    eventually("the dead letter to be listed", || async { parked(server).await == 1 }).await;
    all_ready(server).await;
    eventually("it to be retried", || async {
        let retried = server.operate(&["dead-letters", "retry", "--json"]).await;
        retried.status == 0 && retried.json()["retried"] == 1
    })
    .await;
    eventually("it to be parked again", || async { parked(server).await == 1 }).await;
    crowd.all_play_on().await;
    let wait = crowd.longest_wait.load(Relaxed);
    println!("{fault}: every match had moved on twice after {resumed:.1} s; the slowest move took {wait} ms");
}

async fn all_ready(server: &Server) {
    join_all(server.processes.iter().map(|process| process.ready())).await;
}

async fn all_joined(server: &Server, crowd: &Crowd) {
    eventually("every node to be back", || async { diagnosis(server).await["verdict"] == "ok" }).await;
    crowd.all_play_on().await;
}

/// By its open sockets and files.
async fn busiest(nodes: &[Broker]) -> &Broker {
    let count = async |node: &Broker| node.control(&["eval", "length(erlang:ports())."]).await;
    let counts = join_all(nodes.iter().map(count)).await;
    nodes.iter().zip(counts).max_by_key(|(_, count)| count.trim().parse::<u32>().unwrap()).unwrap().0
}

/// The answer comes from combat, through the report queue. As a grader would, it asks again if its own node fails.
async fn ask_for_a_report(server: &Server) -> Value {
    let bus = Bus::amqp_outsider(&server.amqp_url()).unwrap();
    let to = Address::Public(PublicExchange::Reports, "request".to_owned());
    let request = json!({"match": MatchId::random("tactics"), "report": "layers", "format": "dot"}).to_string();
    let ask = async || {
        let mut inbox = bus.inbox();
        let message = Message { reply_to: Some(inbox.handle().address().await), ..Message::json(request.clone()) };
        let interruptions = bus.interruptions();
        bus.send_confirmed(&to, message).await.ok()?;
        tokio::select! {
            reply = inbox.recv() => reply,
            () = eventually("its node to fail", || async { bus.interruptions() != interruptions }) => None,
        }
    };
    let asking = async {
        loop {
            if let Some(reply) = ask().await {
                return serde_json::from_slice(&reply.body).unwrap();
            }
        }
    };
    soon("a report", asking).await
}

async fn parked(server: &Server) -> usize {
    let listed = server.operate(&["dead-letters", "list", "--json"]).await;
    if listed.status == 0 { listed.json()["parked"].as_array().unwrap().len() } else { 0 }
}

async fn diagnosis(server: &Server) -> Value {
    let report: Value = serde_json::from_str(&server.operate(&["doctor", "--json"]).await.stdout).unwrap();
    report["checks"].as_array().unwrap().iter().find(|check| check["part"] == "broker").unwrap().clone()
}

#[tokio::test]
async fn the_doctor_finds_hosts_that_are_not_one_cluster() {
    let (one, other) = tokio::join!(Broker::start(), Broker::start());
    let nodes = [one, other];
    let found = diagnosis(&Server::cluster_on(&Broker::url_of_all(&nodes), &postgres_url().await, &[]).await).await;
    assert!(found["verdict"] == "failed" && found["found"].to_string().contains("apart"), "{found}");
}
