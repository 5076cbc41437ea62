use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use warren_protocol::changes::{Changes, Play};
use warren_protocol::combat::CallBotAgain;
use warren_protocol::reasons::INTERNAL;
use warren_protocol::{Actor, Batch, Done, Json, Latency, MatchId, Refusal, Request, Route, Seat, to_json};

use super::frozen_replica;
use crate::*;

const PANICS: u64 = 1_000_000;
const SLOW: u64 = 1_000_001;

/// Settles its calls from the stream of changes, as a gateway does. Also gives the number of replies in each message.
async fn gateway(bus: &Bus) -> (Runtime, Arc<Mutex<Vec<usize>>>) {
    let (runtime, mut inbox, sizes) = (Runtime::new(bus.clone()), bus.inbox(), Arc::<Mutex<Vec<_>>>::default());
    inbox.handle().bind(Changes::TOPIC).await;
    let (caller, noted) = (runtime.clone(), sizes.clone());
    runtime.background(async move {
        while let Some(message) = inbox.recv().await {
            let play = decode::<Changes>(&message.body).unwrap().play;
            noted.lock().extend(Some(play.len()).filter(|&count| count > 0));
            for item in play {
                let Play::Reply(call, answer) = item else { continue };
                caller.settle(call, answer);
            }
        }
    });
    (runtime, sizes)
}

/// Gives the numbers of the requests that it has begun.
fn replica(bus: &Bus) -> Arc<Mutex<Vec<u64>>> {
    let begun = Arc::<Mutex<Vec<u64>>>::default();
    let handle = async |begun: Arc<Mutex<Vec<u64>>>, _, CallBotAgain { prompt, .. }| {
        begun.lock().push(prompt);
        assert_ne!(prompt, PANICS);
        if prompt == SLOW {
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        Ok(Done {})
    };
    Router::new(begun.clone()).on(handle).serve(&Runtime::new(bus.clone()), [Route::Game("any".to_owned())]);
    begun
}

/// Sends at once.
fn ask(gateway: &Runtime, number: u64) -> impl Future<Output = Result<Json, Refusal>> + use<> {
    let (request, (sender, reply)) =
        (CallBotAgain { id: MatchId::random("any"), seat: Seat(0), prompt: number }, oneshot::channel());
    let envelope = gateway.own_call(Actor::Service).envelope(CallBotAgain::NAME, to_json(&request));
    let call =
        gateway.send(Outgoing::new(request.route(), Latency::Quick, &envelope).batched(), |it| _ = sender.send(it));
    async move { (reply.await.unwrap(), call).0 }
}

#[tokio::test(start_paused = true)]
async fn requests_that_are_ready_together_share_a_message_each_way_and_none_waits_for_a_timer() {
    let bus = Bus::in_process();
    let ((gateway, replies), begun, began) = (gateway(&bus).await, replica(&bus), Instant::now());
    for count in [1, 50] {
        assert!(join_all((0..count).map(|number| ask(&gateway, number))).await.iter().all(Result::is_ok));
    }
    assert_eq!((&replies.lock()[..], begun.lock().len(), began.elapsed()), (&[1, 50][..], 51, Duration::ZERO));
}

#[tokio::test(start_paused = true)]
async fn a_crowd_makes_several_batches_and_those_that_are_lost_are_sent_again() {
    let bus = Bus::in_process();
    let (gateway, _) = gateway(&bus).await;
    let (mut frozen, began) = (frozen_replica(&gateway).await, Instant::now());
    let (asked, mut sizes) = (Vec::from_iter((0..500).map(|number| ask(&gateway, number))), Vec::new());
    while sizes.iter().sum::<usize>() < 500 {
        let lost = frozen.recv().await.unwrap();
        sizes.push(decode::<Batch>(&lost.message.body).unwrap().len());
        lost.ack().await;
    }
    assert!((2..10).contains(&sizes.len()), "{sizes:?}");
    drop(frozen);
    let begun = replica(&bus);
    assert!(join_all(asked).await.iter().all(Result::is_ok));
    begun.lock().sort_unstable();
    assert_eq!((&*begun.lock(), began.elapsed().as_secs()), (&Vec::from_iter(0..500), 1));
}

#[tokio::test(start_paused = true)]
async fn a_request_that_panics_or_is_slow_spoils_no_other_and_is_begun_once() {
    let bus = Bus::in_process();
    let ((gateway, _), begun, began) = (gateway(&bus).await, replica(&bus), Instant::now());
    let (slow, panics, quick) = (ask(&gateway, SLOW), ask(&gateway, PANICS), ask(&gateway, 1));
    assert!(panics.await.unwrap_err().is(INTERNAL) && quick.await.is_ok());
    assert_eq!(began.elapsed(), Duration::ZERO);
    slow.await.unwrap();
    assert!(bus.dead_letters().await.unwrap().is_empty());
    assert_eq!(begun.lock().len(), 3);
}

#[tokio::test(start_paused = true)]
async fn batches_that_get_no_answer_hold_others_up_only_for_a_moment() {
    let bus = Bus::in_process();
    let ((gateway, _), _begun, mut slow) = (gateway(&bus).await, replica(&bus), Vec::new());
    // Until the replica has announced itself.
    tokio::time::sleep(Duration::from_millis(300)).await;
    for _ in 0..2 {
        slow.push(ask(&gateway, SLOW));
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    let began = Instant::now();
    ask(&gateway, 1).await.unwrap();
    assert_eq!(began.elapsed(), crate::batches::MAX_HOLD);
}
