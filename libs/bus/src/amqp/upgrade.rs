//! Clearing away the queues of release 0.1.0, which were classic ones called `warren.NAME`.
//!
//! A queue's type cannot change, so their successors have other names. Left alone, an old queue that is still bound to a
//! public exchange would fill up, and then refuse every request.

use std::sync::Arc;

use lapin::Channel;
use lapin::options::{BasicAckOptions, BasicGetOptions, QueueDeleteOptions};
use lapin::protocol::AMQPSoftError;

use super::session::is_refusal;
use super::wire::{self, Route, short};
use super::{Link, Session, dead};
use crate::address::{PREFIX, queue_name};
use crate::{DEAD_LETTERS, Error, Queue};

/// Deletes the old queue of a service's requests. Whoever sent those has stopped, or sends them again.
pub(crate) fn discard(link: &Arc<Link>, name: &str) {
    let old = [PREFIX, name].concat();
    until_done(link, move |session| {
        let old = old.clone();
        async move { Ok(delete(&session.channel().await?, &old, false).await?) }
    });
    link.dead_letters_upgraded.call_once(|| {
        until_done(link, |session| async move {
            dead::open(&session).await?;
            move_over(&session, &Queue { name: DEAD_LETTERS.to_owned(), prefetch: 1, public_binding: None }).await
        });
    });
}

/// Moves what waits in a shared queue's predecessor into it, and deletes the predecessor. Call it once the queue exists.
pub(super) fn take_over(link: &Arc<Link>, queue: Queue) {
    until_done(link, move |session| {
        let queue = queue.clone();
        async move { move_over(&session, &queue).await }
    });
}

/// Tries once in each session. The old queue's node may be down, and nothing else must wait for it.
fn until_done<F>(link: &Arc<Link>, work: impl Fn(Arc<Session>) -> F + Send + 'static)
where
    F: Future<Output = Result<(), Error>> + Send,
{
    let own = link.clone();
    link.runtime.spawn(link.closed.clone().run_until_cancelled_owned(async move {
        loop {
            let session = own.next_session().await;
            match session.ended.run_until_cancelled(work(session.clone())).await {
                Some(Ok(())) => return,
                Some(Err(error)) if session.is_live() => {
                    tracing::warn!("a queue of release 0.1.0 may be left: {error}")
                }
                _ => {}
            }
            session.ended.cancelled().await;
        }
    }));
}

async fn move_over(session: &Session, queue: &Queue) -> Result<(), Error> {
    let old = [PREFIX, &queue.name].concat();
    // An outsider's message that cannot be parsed cannot be moved either.
    let keeps_messages = !(session.after_poisoning && queue.public_binding.is_some());
    loop {
        match delete(&session.channel().await?, &old, keeps_messages).await {
            Err(error) if is_refusal(&error, AMQPSoftError::PRECONDITIONFAILED) => {}
            outcome => return Ok(outcome?),
        }
        let channel = session.channel().await?;
        if let Some(binding) = queue.binding() {
            wire::set_binding(&channel, &old, &binding, false).await?;
        }
        loop {
            let delivery = match channel.basic_get(short(&old), BasicGetOptions::default()).await {
                Ok(Some(fetched)) => fetched.delivery,
                Ok(None) => break,
                // Another replica has finished the work.
                Err(error) if is_refusal(&error, AMQPSoftError::NOTFOUND) => return Ok(()),
                Err(error) => return Err(error.into()),
            };
            let to = Route::queue(&queue_name(&queue.name));
            session.publish_confirmed(to, &delivery.data, delivery.properties).await?;
            delivery.acker.ack(BasicAckOptions::default()).await?;
        }
    }
}

/// RabbitMQ says nothing if there is no such queue.
async fn delete(channel: &Channel, name: &str, if_empty: bool) -> lapin::Result<()> {
    channel.queue_delete(short(name), QueueDeleteOptions { if_empty, ..QueueDeleteOptions::default() }).await.map(drop)
}
