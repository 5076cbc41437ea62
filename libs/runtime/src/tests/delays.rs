//! What counts as a delay, and for how long.

use std::time::Duration;

use tokio::time::sleep;
use warren_bus::Bus;
use warren_protocol::delays::GatewayReport;

use crate::{Delays, Runtime};

async fn report(runtime: &Runtime, delay_ms: u64, last: bool) {
    runtime
        .publish(GatewayReport::TOPIC.to_owned(), &GatewayReport { gateway: "one".to_owned(), delay_ms, last })
        .await;
}

async fn wait(seconds: u64) {
    sleep(Duration::from_secs(seconds)).await;
}

#[tokio::test(start_paused = true)]
async fn a_gateway_is_a_delay_while_it_is_silent_unless_it_said_that_it_was_stopping() {
    let runtime = Runtime::new(Bus::in_process());
    let delays = Delays::start(&runtime, false);
    wait(1).await;
    for (last, expected) in [(false, [0, 35, 0]), (true, [0, 0, 0])] {
        report(&runtime, 0, last).await;
        for (seconds, expected) in [1, 34, 6].into_iter().zip(expected) {
            wait(seconds).await;
            assert_eq!(delays.length().as_secs(), expected);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_reported_delay_ends_by_itself_and_gateways_do_not_pass_it_on() {
    let runtime = Runtime::new(Bus::in_process());
    let (combat, gateway) = (Delays::start(&runtime, true), Delays::start(&runtime, false));
    wait(1).await;
    report(&runtime, 1_000, true).await;
    wait(1).await;
    assert_eq!([combat.length().as_secs(), gateway.length().as_secs()], [2, 0]);
    wait(3).await;
    assert_eq!(combat.length(), Duration::ZERO);
}

#[tokio::test(start_paused = true)]
async fn only_a_slow_call_is_a_delay() {
    let delays = Delays::default();
    delays.watch(sleep(Duration::from_millis(900))).await;
    assert_eq!(delays.length(), Duration::ZERO);
    delays.watch(wait(7)).await;
    assert_eq!(delays.length().as_secs(), 7);
}
