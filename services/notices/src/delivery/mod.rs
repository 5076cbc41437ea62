//! Finding the targets that are due, and giving each a task of its own.

mod attempt;
pub mod guard;
mod http;
mod message;
pub mod network;
pub mod push;
pub mod webhook;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use warren_protocol::Millis;
use warren_runtime::Outcome;

use crate::Notices;
use crate::db::queue;

/// How many deliveries a replica has under way. Targets that failed last time have places of their own, so that dead
/// and slow ones cannot take up the others'.
const PLACES: usize = 96;
pub const PLACES_FOR_FAILING: usize = 32;
/// Longer than an attempt can take, with its calls to the database.
const CLAIM_LASTS: Millis = 45_000;

struct Dispatcher {
    notices: Arc<Notices>,
    /// For targets that work, and for those that are failing.
    places: [Arc<Semaphore>; 2],
}

pub fn start(notices: &Arc<Notices>) {
    let places = [PLACES, PLACES_FOR_FAILING].map(|count| Arc::new(Semaphore::new(count)));
    let dispatcher = Arc::new(Dispatcher { notices: notices.clone(), places });
    notices.runtime.when("delivery", notices.due.clone(), Duration::from_secs(1), &dispatcher, dispatch);
}

async fn dispatch(dispatcher: Arc<Dispatcher>) -> Outcome<()> {
    let notices = &dispatcher.notices;
    for (places, failing) in dispatcher.places.iter().zip([false, true]) {
        let (now, free) = (notices.runtime.now(), places.available_permits());
        for target in notices.db.read(move |conn| queue::due(conn, failing, now, free)).await? {
            let Ok(place) = places.clone().try_acquire_owned() else { break };
            let now = notices.runtime.now();
            let claiming = notices.db.transaction(move |conn| queue::claim(conn, target, now, now + CLAIM_LASTS));
            let Some((claim, address)) = claiming.await? else {
                // Another replica was first, and more may be due beyond this page.
                notices.due.fire();
                continue;
            };
            let notices = notices.clone();
            dispatcher.notices.runtime.spawn(async move {
                // The claim then lapses, and the target is due again.
                if let Err(failure) = attempt::run(&notices, claim, address, Arc::new(place)).await {
                    tracing::warn!(%failure, "a delivery was broken off");
                }
                notices.due.fire();
            });
        }
    }
    Ok(())
}
