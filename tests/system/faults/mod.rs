//! Matches of every game are played while things break. Then what the players were told is compared with the logs.
//!
//! `FAULTS`, `FAULT_MATCHES` and `FAULT_SEED` in the environment make a longer run, or another one.

mod balancer;
mod broker_cluster;
mod checker;
mod database_failover;
mod players;
mod stack;

use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;
use warren_engine::{Dice, Seed};

use self::checker::{Evidence, violations};
use self::players::Crowd;
use self::stack::{Fault, Stack};

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_lost_while_parts_die() {
    let (faults, seed) = (setting("FAULTS", 8), setting("FAULT_SEED", 0));
    let mut dice = Dice::new(Seed::from_number(seed), 0);
    let mut stack = Stack::start().await;
    let crowd = Crowd::start(stack.urls().await, setting("FAULT_MATCHES", 5), seed).await;

    crowd.all_play_on().await;
    let mut deck = Vec::new();
    for number in 1..=faults {
        if deck.is_empty() {
            deck = Fault::ALL.to_vec();
            dice.shuffle(&mut deck);
        }
        let fault = deck.pop().unwrap();
        let what = stack.inject(fault, &mut dice, || crowd.all_play_on()).await;
        crowd.all_play_on().await;
        let (wait, moves) = (crowd.longest_wait.swap(0, Relaxed), crowd.moves.load(Relaxed));
        println!("fault {number}: {what}; the slowest move took {wait} ms; {moves} moves so far");
    }

    let evidence = checker::collect(crowd.finish().await).await;
    println!("{} matches and {} moves checked", evidence.len(), crowd.moves.load(Relaxed));
    assert_eq!(evidence.iter().flat_map(violations).collect::<Vec<_>>(), [""; 0]);
    the_checker_notices_each_broken_promise(evidence.iter().find(|it| it.followers.len() == 2).unwrap());
}

/// Spoils a true Tactics match in each way that a faulty server could.
fn the_checker_notices_each_broken_promise(true_one: &Evidence) {
    let is_move = |entry: &serde_json::Value| entry["input"]["act"].is_object();
    let first_move = true_one.log.iter().position(is_move).unwrap();
    let notices = |words: &str, spoil: &dyn Fn(&mut Evidence)| {
        let mut spoilt = true_one.clone();
        spoil(&mut spoilt);
        let found = violations(&spoilt);
        assert!(found.iter().any(|violation| violation.contains(words)), "expected {words:?} among {found:?}");
    };
    notices("acknowledged", &|it| drop(it.log.remove(first_move)));
    notices("acknowledged", &|it| it.log.insert(first_move, it.log[first_move].clone()));
    notices("was told", &|it| drop(it.seats[0].events.pop()));
    notices("was told", &|it| it.seats[0].events.reverse());
    notices("timed out", &|it| it.log.push(json!({"input": {"time-up": {"seat": 0}}, "events": []})));
    notices("scored", &|it| it.times_scored = 2);
    notices("scored", &|it| it.times_scored = 0);
    notices("replay", &|it| it.followers[0].0 = json!({}));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn replicas_restart_one_by_one_under_load() {
    let mut server = crate::harness::Server::cluster(&["", ""]).await;
    let crowd = Crowd::start(vec![server.amqp_url()], 5, 0).await;
    for process in &mut server.processes {
        assert!(process.terminate().await.success());
        crowd.all_play_on().await;
        process.restart().await;
    }
    let evidence = checker::collect(crowd.finish().await).await;
    assert_eq!(evidence.iter().flat_map(violations).collect::<Vec<_>>(), [""; 0]);
}
