//! The three ways in. Each turns its transport into a stream of texts for a session, and drains the session's frames.

pub mod amqp;
pub mod http;
pub mod tcp;
mod websocket;

use std::io;

use warren_engine::refusal::MALFORMED;
use warren_protocol::Refusal;

/// Why reading failed: a limit, whose refusal travels inside the error, or the transport.
fn refusal_in(error: io::Error) -> Refusal {
    error.downcast().unwrap_or_else(|error| MALFORMED.with("cause", error))
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::{SinkExt, stream};
    use tokio::time::Instant;
    use warren_bus::Bus;
    use warren_engine::Catalog;
    use warren_runtime::Runtime;

    use crate::session::{self, Connection};
    use crate::{Admission, Gateway, Settings};

    #[tokio::test(start_paused = true)]
    async fn a_silent_client_is_told_so_and_dropped() {
        let (runtime, admission) = (Runtime::new(Bus::in_process()), Admission::new(Settings::default()));
        let gateway = Gateway::new(&runtime, Catalog(&[]), admission.clone(), None);
        for (interactive, time_limit) in [(false, 60), (true, 600)] {
            let (connection, began) =
                (Connection { peer: None, interactive, permit: admission.admit_local() }, Instant::now());
            let mut frames = Vec::new();
            session::run(gateway.clone(), connection, pin!(stream::pending()), pin!((&mut frames).sink_map_err(drop)))
                .await;
            assert!(frames.last().unwrap().contains(r#""code":"silent""#), "{frames:?}");
            assert!((time_limit..=time_limit + 10).contains(&began.elapsed().as_secs()));
        }
    }
}
