//! The three ways in. Each turns its transport into a stream of texts for a session, and drains the session's frames.

pub mod amqp;
pub mod http;
pub mod tcp;
mod websocket;

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{Sink, SinkExt, Stream};
use warren_engine::refusal::MALFORMED;
use warren_protocol::Refusal;

use crate::Gateway;
use crate::frames::{FrameReceiver, frame_channel};
use crate::session::{self, Connection};

/// How long a client has to take the last frames of a session that has ended.
const LINGER: Duration = Duration::from_secs(2);

async fn run_session(
    gateway: Arc<Gateway>,
    connection: Connection,
    messages: impl Stream<Item = Result<String, Refusal>>,
    frames: impl Sink<String>,
) {
    let (outgoing, queued) = frame_channel(&connection.permit);
    let mut writing = pin!(write(queued, frames));
    tokio::select! {
        biased;
        () = session::run(gateway, connection, messages, outgoing) => drop(tokio::time::timeout(LINGER, writing).await),
        _failed = &mut writing => {}
    }
}

/// Why reading failed: a limit, whose refusal travels inside the error, or the transport.
fn refusal_in(error: io::Error) -> Refusal {
    error.downcast().unwrap_or_else(|error| MALFORMED.with("cause", error))
}

async fn write<S: Sink<String>>(mut queued: FrameReceiver, frames: S) -> Option<()> {
    let mut frames = pin!(frames);
    while let Some(text) = queued.next().await {
        frames.feed(text).await.ok()?;
        if queued.is_empty() {
            // A move's reply follows hard on its update, and a write to a socket costs more than all else about them.
            tokio::task::yield_now().await;
        }
        if queued.is_empty() {
            frames.flush().await.ok()?;
        }
    }
    frames.close().await.ok()
}

#[cfg(test)]
mod tests {
    use futures_util::stream;
    use tokio::time::Instant;
    use warren_bus::Bus;
    use warren_engine::Catalog;
    use warren_runtime::Runtime;

    use super::*;
    use crate::{Admission, Settings};

    #[tokio::test(start_paused = true)]
    async fn a_silent_client_is_told_so_and_dropped() {
        let (runtime, admission) = (Runtime::new(Bus::in_process()), Admission::new(Settings::default()));
        let gateway = Gateway::new(&runtime, Catalog(&[]), admission.clone(), None);
        for (interactive, time_limit) in [(false, 60), (true, 600)] {
            let (connection, began) =
                (Connection { peer: None, interactive, permit: admission.admit_local() }, Instant::now());
            let mut frames = Vec::new();
            run_session(gateway.clone(), connection, stream::pending(), &mut frames).await;
            assert!(frames.last().unwrap().contains(r#""code":"silent""#), "{frames:?}");
            assert!((time_limit..=time_limit + 10).contains(&began.elapsed().as_secs()));
        }
    }
}
