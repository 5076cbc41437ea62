use std::collections::BTreeSet;

use warren_protocol::changes::Announcement;
use warren_protocol::combat::{CallBotAgain, Pulse};
use warren_protocol::matches::{Accepted, Resign};
use warren_protocol::reasons::{INTERNAL, UNAVAILABLE};
use warren_protocol::{Actor, Done, Latency, MatchId, Role, Route, Seat, User};

use super::frozen_replica;
use crate::replicas::Attempts;
use crate::*;

/// Time is paused, so this passes once every announcement that is due has arrived.
const MOMENT: Duration = Duration::from_millis(1);
const ROUND_OF_ANNOUNCEMENTS: Duration = Duration::from_millis(300);

/// A replica that answers with its number.
fn replica(bus: &Bus, number: u64) -> Runtime {
    let runtime = Runtime::new(bus.clone());
    Router::new(Arc::new(()))
        .on(move |_, _, _: Resign| async move { Ok(Accepted { seq: number }) })
        .on(|_, _, _: CallBotAgain| async { panic!("poison") })
        .serve(&runtime, [Route::Game("any".to_owned())]);
    runtime
}

async fn caller(bus: &Bus) -> Runtime {
    let runtime = Runtime::new(bus.clone());
    tokio::time::sleep(ROUND_OF_ANNOUNCEMENTS).await;
    runtime
}

fn matches() -> Vec<MatchId> {
    (0..200).map(|_| MatchId::random("any")).collect()
}

async fn answerers(caller: &Runtime, matches: &[MatchId]) -> Vec<u64> {
    let id = "0".repeat(32).parse().unwrap();
    let player = Actor::User(User { id, name: "player".to_owned(), guest: true, role: Role::Player, owner: None });
    let ask = async |id: &MatchId| {
        caller.call_for(&caller.own_call(player.clone()), &Resign { id: id.clone(), seat: None }).await.unwrap().seq
    };
    futures_util::future::join_all(matches.iter().map(ask)).await
}

#[tokio::test(start_paused = true)]
async fn callers_prefer_the_same_replica_and_only_a_new_ones_share_moves() {
    let (bus, matches) = (Bus::in_process(), matches());
    let _replicas = [replica(&bus, 1), replica(&bus, 2)];
    let (one, other) = (caller(&bus).await, caller(&bus).await);
    let preferred = answerers(&one, &matches).await;
    assert_eq!(BTreeSet::from_iter(preferred.clone()), [1, 2].into());
    assert_eq!(answerers(&other, &matches).await, preferred);

    let newcomer = replica(&bus, 3);
    tokio::time::sleep(ROUND_OF_ANNOUNCEMENTS).await;
    let moved = answerers(&one, &matches).await;
    assert!(moved.contains(&3) && moved.iter().zip(&preferred).all(|(now, before)| now == before || *now == 3));

    let its_own = moved.iter().position(|&replica| replica == 3).unwrap();
    let route = Route::Match(matches[its_own].clone());
    let Some(Address::Reply(address)) = one.0.replicas.choose(&route, Latency::Quick, &mut Attempts::default()) else {
        panic!("no address")
    };
    tokio::join!(newcomer.stop(), async {
        tokio::time::sleep(MOMENT).await;
        let began = Instant::now();
        assert_eq!((answerers(&one, &matches).await, began.elapsed()), (preferred, Duration::ZERO));

        let late_news = Announcement { addresses: [(route.queue(), address)].into(), ..Default::default() };
        one.publish(Announcement::TOPIC.to_owned(), &late_news).await;
        tokio::time::sleep(MOMENT).await;
        assert_eq!(answerers(&one, &matches).await, moved, "it answers those who have not heard of its leaving");
    });
}

#[tokio::test(start_paused = true)]
async fn a_preferred_replica_that_falls_silent_delays_its_matches_once() {
    let (bus, matches) = (Bus::in_process(), matches());
    let _living = replica(&bus, 1);
    let caller = caller(&bus).await;
    let _frozen = frozen_replica(&caller).await;

    let began = Instant::now();
    assert_eq!((answerers(&caller, &matches).await, began.elapsed().as_secs()), (vec![1; 200], 1));

    let began = Instant::now();
    assert_eq!((answerers(&caller, &matches).await, began.elapsed()), (vec![1; 200], Duration::ZERO));
}

#[tokio::test(start_paused = true)]
async fn a_preferred_replica_that_cannot_work_is_not_waited_for() {
    let (bus, matches) = (Bus::in_process(), matches());
    let _well = replica(&bus, 1);
    let ill = Runtime::new(bus.clone());
    Router::new(Arc::new(()))
        .on(|_, _, _: Resign| async { Err(UNAVAILABLE.with("service", "database").into()) })
        .serve(&ill, [Route::Game("any".to_owned())]);
    let caller = caller(&bus).await;

    let began = Instant::now();
    assert_eq!((answerers(&caller, &matches).await, began.elapsed()), (vec![1; 200], Duration::ZERO));
}

#[tokio::test(start_paused = true)]
async fn poison_is_parked_under_its_services_name_and_retried_at_any_replica() {
    let bus = Bus::in_process();
    let _replicas = [replica(&bus, 1), replica(&bus, 2)];
    let poison = CallBotAgain { id: MatchId::random("any"), seat: Seat(0), prompt: 0 };
    assert!(caller(&bus).await.call(&poison).await.unwrap_err().is(INTERNAL));
    let parked = bus.dead_letters().await.unwrap();
    assert_eq!(parked.iter().map(|letter| &letter.queue).collect::<Vec<_>>(), ["combat.any"]);
    assert_eq!(caller(&bus).await.retry_dead_letters().await, Ok(1));
}

#[tokio::test(start_paused = true)]
async fn a_new_caller_waits_for_no_announcement_and_replicas_take_its_requests_in_turn() {
    let (bus, served) = (Bus::in_process(), Arc::new(parking_lot::Mutex::new(Vec::new())));
    for number in 0..2 {
        Router::new(served.clone())
            .on(move |served, _, _: Pulse| {
                served.lock().push(number);
                async { Ok(Done {}) }
            })
            .serve(&Runtime::new(bus.clone()), [Route::Lobby]);
    }
    tokio::time::sleep(ROUND_OF_ANNOUNCEMENTS).await;
    let (caller, began) = (Runtime::new(bus), Instant::now());
    for _ in 0..10 {
        caller.call_at(Route::Lobby, &Pulse { game: String::new() }).await.unwrap();
    }
    assert_eq!((served.lock().iter().sum::<u32>(), began.elapsed()), (5, Duration::ZERO));
    assert_eq!(caller.backlog(&Route::Lobby).consumers, 2);
}
