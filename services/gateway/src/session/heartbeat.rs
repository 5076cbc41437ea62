//! When a session's heartbeats are due.

use std::time::Duration;

use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

const PERIOD: Duration = Duration::from_secs(10);
/// Sessions that began within one slot beat together: waking a thread costs several times what one heartbeat does.
const SLOT_MS: u64 = 100;

/// For a session that begins now, on a gateway that started at `origin`.
pub fn schedule(origin: Instant) -> Interval {
    let slots = origin.elapsed().as_millis() as u64 / SLOT_MS;
    let mut beats = interval_at(origin + Duration::from_millis(slots * SLOT_MS) + PERIOD, PERIOD);
    beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
    beats
}
