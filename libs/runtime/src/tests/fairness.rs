//! Slow work is shared out, bounded, and kept out of the way of the rest.

use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use warren_protocol::matches::{Export, Stir};
use warren_protocol::reasons::TOO_MANY;
use warren_protocol::{Actor, Done, MatchId, Route, to_json};

use crate::*;

fn share(runtime: &Runtime, address: &str, name: &str) -> Share {
    Share::named(&Call { peer: Some(address.to_owned()), ..runtime.own_call(Actor::Anonymous) }, name)
}

#[tokio::test(start_paused = true)]
async fn turns_go_round_the_networks_and_then_round_their_users() {
    let (runtime, pool, order) = (Runtime::new(Bus::in_process()), FairPool::new("work", 1), Mutex::new(String::new()));
    let (near, far) = ("192.0.2.1", "198.51.100.1");
    let asked = [[(near, "a"); 4].as_slice(), &[(near, "b"); 3], &[(near, "c"); 2], &[(far, "X"); 2]].concat();
    join_all(asked.into_iter().map(async |(address, name)| {
        let _permit = pool.enter(share(&runtime, address, name)).await.unwrap();
        order.lock().push_str(name);
        sleep(Duration::from_secs(1)).await;
    }))
    .await;
    let order = order.lock();
    assert!(order.starts_with("ab"), "one user must leave room for another: {order}");
    assert!(order.rfind('X') < Some(6) && order.find('c') < Some(8) && order.len() == 11, "{order}");
}

#[tokio::test(start_paused = true)]
async fn when_too_much_waits_it_is_the_heaviest_user_who_is_refused() {
    let (runtime, pool) = (Runtime::new(Bus::in_process()), FairPool::new("work", 1));
    let work = async |name| {
        let _permit = pool.enter_with(share(&runtime, "192.0.2.1", name), 1 << 20).await?;
        sleep(Duration::from_millis(10)).await;
        Ok::<_, warren_protocol::Refusal>(())
    };
    let outcomes = join_all([["greedy"; 40].as_slice(), &["modest"; 5]].concat().into_iter().map(work)).await;
    let refused: Vec<_> =
        (0..45).filter(|&it| outcomes[it].as_ref().is_err_and(|refusal| refusal.is(TOO_MANY))).collect();
    assert_eq!(refused, Vec::from_iter(28..40), "31 fit, beside the two that run");
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_slow_requests_holds_up_no_other_and_is_dropped_with_its_callers() {
    let (runtime, id) = (Runtime::new(Bus::in_process()), MatchId::random("any"));
    let service = Arc::new((FairPool::new("work", 1), Mutex::new(0)));
    let slow = async |service: Arc<(FairPool, Mutex<u32>)>, call, _: Export| {
        let _permit = service.0.enter(Share::of(&call)).await?;
        *service.1.lock() += 1;
        sleep(Duration::from_secs(1)).await;
        Ok(to_json(&0))
    };
    Router::new(service.clone()).on(slow).on(async |_, _, _: Stir| Ok(Done {})).serve(&runtime, [Route::referee(&id)]);

    let (export, stir) = (Export { id: id.clone() }, Stir { id, seat: None, number: String::new() });
    let flood = timeout(Duration::from_millis(2_500), join_all((0..2_000).map(|_| runtime.call(&export))));
    let quick = async {
        sleep(Duration::from_millis(100)).await;
        timeout(Duration::from_millis(1), runtime.call(&stir)).await
    };
    assert_eq!(tokio::join!(flood, quick).1, Ok(Ok(Done {})));
    sleep(Duration::from_secs(30)).await;
    assert_eq!(*service.1.lock(), 3);
}
