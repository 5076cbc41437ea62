//! Play outlasts the loss of PostgreSQL's primary, once its synchronous standby is promoted.
//!
//! `FAULT_OUTAGE` in the environment is how many seconds a frozen primary stays in charge.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use warren_testkit::{Postgres, amqp_url, eventually};

use super::checker::{self, violations};
use super::players::Crowd;
use super::stack::PROCESSES;
use super::{balancer, setting};
use crate::harness::{Process, Server};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_lost_when_a_standby_takes_over() {
    let (mut one, broker) = tokio::join!(Postgres::start(), amqp_url());
    let mut two = one.synchronous_standby().await;
    let hosts = format!("postgres://warren@127.0.0.1:{},127.0.0.1:{}/postgres", one.port(), two.port());
    let server = Server::cluster_on(&broker, &hosts, &PROCESSES).await;
    let sockets = balancer::in_front_of(server.processes[..2].iter().map(|it| it.http.clone()).collect()).await;
    let urls = vec![sockets.clone(), sockets, server.amqp_url()];
    let crowd = Crowd::start(urls, setting("FAULT_MATCHES", 5), setting("FAULT_SEED", 0)).await;

    all_is_well(&server, &crowd).await;
    one.freeze();
    // The length of an outage is part of the fault, not a wait for anything.
    tokio::join!(none_is_ready(&server), tokio::time::sleep(Duration::from_secs(setting("FAULT_OUTAGE", 6))));
    promote(&two, "the primary is frozen", &server, &crowd).await;
    // It is first in the list, and still takes itself for the primary.
    one.thaw();
    all_is_well(&server, &crowd).await;
    one.follow_synchronously(&two).await;

    all_is_well(&server, &crowd).await;
    two.kill();
    none_is_ready(&server).await;
    promote(&one, "the primary is killed", &server, &crowd).await;
    two.follow_synchronously(&one).await;

    all_is_well(&server, &crowd).await;
    one.freeze();
    promote(&two, "the primary is frozen, and replaced before any call has timed out", &server, &crowd).await;

    let evidence = checker::collect(crowd.finish().await).await;
    println!("{} matches and {} moves checked", evidence.len(), crowd.moves.load(Relaxed));
    assert_eq!(evidence.iter().flat_map(violations).collect::<Vec<_>>(), [""; 0]);
}

async fn promote(standby: &Postgres, fault: &str, server: &Server, crowd: &Crowd) {
    standby.promote().await;
    let (promoted, moves) = (Instant::now(), crowd.moves.load(Relaxed));
    let first_move = async {
        eventually("a move", || async { crowd.moves.load(Relaxed) > moves }).await;
        promoted.elapsed().as_secs_f64()
    };
    // After an outage every timer is held for three seconds, and a real-time match with it.
    let (first, ()) = tokio::join!(first_move, crowd.all_play_on());
    let (all, wait) = (promoted.elapsed().as_secs_f64(), crowd.longest_wait.load(Relaxed));
    println!(
        "{fault}: the first move came {first:.1} s after the promotion, and every match had moved on twice after \
         {all:.1} s; the slowest move took {wait} ms"
    );
    all_is_well(server, crowd).await;
}

async fn all_is_well(server: &Server, crowd: &Crowd) {
    join_all(server.processes.iter().map(Process::ready)).await;
    crowd.all_play_on().await;
    crowd.longest_wait.store(0, Relaxed);
}

async fn none_is_ready(server: &Server) {
    let says_so = async |process: &Process| {
        eventually("a process not to be ready", || async { process.get("/readyz").await.0 == 503 }).await;
    };
    join_all(server.processes.iter().map(says_so)).await;
}
