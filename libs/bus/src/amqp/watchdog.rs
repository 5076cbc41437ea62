//! Noticing that the node in use is cut off from its cluster.
//!
//! RabbitMQ 4 keeps such a node's connections open, and goes on passing messages between them. Its clients would hear
//! only each other. What it cannot do without a majority is declare a queue or change a binding.

use std::convert::Infallible;
use std::time::Duration;

use lapin::Channel;
use tokio::time::sleep;

use super::{Session, wire};
use crate::Role;
use crate::address::Binding;

const PERIOD: Duration = Duration::from_secs(2);

pub(super) struct Watchdog {
    queue: String,
}

impl Watchdog {
    /// Never completes on a node that is cut off already.
    pub async fn declare(channel: &Channel) -> lapin::Result<Watchdog> {
        Ok(Watchdog { queue: wire::declare_inbox(channel, Role::Service).await? })
    }

    /// Returns why the session should end.
    pub async fn run(&self, session: &Session) -> lapin::Error {
        loop {
            let Err(error) = self.watch(session).await;
            if !session.is_blocked() {
                return error;
            }
            session.unblocked().await;
        }
    }

    /// It also fails if its queue is gone: the other nodes have taken this one for dead, and deleted every inbox on it.
    async fn watch(&self, session: &Session) -> lapin::Result<Infallible> {
        let (channel, binding) = (session.in_time(session.channel()).await?, Binding::Topic(self.queue.clone()));
        loop {
            for wanted in [true, false] {
                sleep(PERIOD).await;
                session.in_time(wire::set_binding(&channel, &self.queue, &binding, wanted)).await?;
            }
        }
    }
}
