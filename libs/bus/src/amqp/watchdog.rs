//! Noticing that the node in use is cut off from its cluster.
//!
//! RabbitMQ 4 keeps such a node's connections open, and goes on passing messages between them. Its clients would hear
//! only each other. What it cannot do without a majority is change a binding.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;

use super::{Session, wire};
use crate::address::{Binding, INBOX_PREFIX};

const PERIOD: Duration = Duration::from_secs(2);

/// Returns why the session should end.
pub(super) async fn run(session: &Session) -> lapin::Error {
    loop {
        let Err(error) = watch(session).await;
        if !session.is_blocked() {
            return error;
        }
        session.unblocked().await;
    }
}

/// It also fails if its queue is gone: the other nodes have taken this one for dead, and deleted every inbox on it.
async fn watch(session: &Session) -> lapin::Result<Infallible> {
    let address = format!("{INBOX_PREFIX}watchdog");
    let (channel, queue) = session.in_time(wire::open_inbox(session, Some(&address))).await?;
    // Without a consumer the queue would outlast the channel.
    let _consumer = session.in_time(wire::consume(&channel, &queue, true)).await?;
    let binding = Binding::Topic(queue.clone());
    loop {
        for wanted in [true, false] {
            sleep(PERIOD).await;
            session.in_time(wire::set_binding(&channel, &queue, &binding, wanted)).await?;
        }
    }
}
