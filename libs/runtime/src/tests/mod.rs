mod batches;
mod calls;
mod delays;
mod fairness;
mod following;
mod replicas;

use warren_bus::Consumer;
use warren_protocol::changes::Announcement;

use crate::Runtime;

/// A replica of the game `any` that has just announced itself, and does nothing more.
async fn frozen_replica(listener: &Runtime) -> Consumer {
    let ((inbox, consumer), moment) =
        (listener.bus().consume_privately("combat.any", 100), std::time::Duration::from_millis(1));
    tokio::time::sleep(moment).await;
    let addresses = [("combat.any".to_owned(), inbox.address().await)].into();
    listener.publish(Announcement::TOPIC.to_owned(), &Announcement { addresses, ..Default::default() }).await;
    tokio::time::sleep(moment).await;
    consumer
}
