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
    use std::sync::Arc;
    use std::time::Duration;

    use futures_util::{SinkExt, StreamExt, stream};
    use parking_lot::Mutex;
    use tokio::time::{Instant, sleep, timeout};
    use warren_bus::Bus;
    use warren_engine::Catalog;
    use warren_protocol::accounts::Verify;
    use warren_protocol::reasons::UNAVAILABLE;
    use warren_protocol::{Channel, Role, Route, User, UserId};
    use warren_runtime::{Router, Runtime};

    use crate::session::{self, Connection};
    use crate::{Capacity, Gateway, Settings};

    #[tokio::test(start_paused = true)]
    async fn a_silent_client_is_told_so_and_dropped() {
        let (runtime, capacity) = (Runtime::new(Bus::in_process()), Capacity::new(Settings::default()));
        let gateway = Gateway::new(&runtime, Catalog(&[]), capacity.clone(), &crate::Endpoints::default());
        for (interactive, time_limit) in [(false, 60), (true, 600)] {
            let (connection, began) =
                (Connection { peer: None, interactive, permit: capacity.admit_local() }, Instant::now());
            let mut frames = Vec::new();
            session::run(gateway.clone(), connection, pin!(stream::pending()), pin!((&mut frames).sink_map_err(drop)))
                .await;
            assert!(frames.last().unwrap().contains(r#""code":"silent""#), "{frames:?}");
            assert!((time_limit..=time_limit + 10).contains(&began.elapsed().as_secs()));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_is_still_read_however_often_its_login_is_doubted_while_accounts_is_away() {
        let (runtime, capacity) = (Runtime::new(Bus::in_process()), Capacity::new(Settings::default()));
        let gateway = Gateway::new(&runtime, Catalog(&[]), capacity.clone(), &crate::Endpoints::default());
        let user = User { id: UserId::random(), name: String::new(), guest: true, role: Role::Player, owner: None };
        let login = Channel::login(&user.id);
        let accounts =
            async |user: Arc<Mutex<Option<User>>>, _, _: Verify| Ok(user.lock().take().ok_or(UNAVAILABLE)?);
        Router::new(Arc::new(Mutex::new(Some(user)))).on(accounts).serve(&runtime, [Route::Accounts]);

        let ping = async {
            for _ in 0..80 {
                sleep(Duration::from_millis(100)).await;
                gateway.channels.changed(&login);
            }
            r#"{"type":"ping","id":2}"#
        };
        let commands = stream::iter([r#"{"type":"hello","id":1,"token":"any"}"#]).chain(stream::once(ping));
        let commands = commands.map(|text| Ok(text.to_owned())).chain(stream::pending());
        let (connection, mut frames) =
            (Connection { peer: None, interactive: false, permit: capacity.admit_local() }, Vec::new());
        let serving = async {
            session::run(gateway.clone(), connection, pin!(commands), pin!((&mut frames).sink_map_err(drop))).await;
        };
        timeout(Duration::from_secs(9), serving).await.unwrap_err();
        assert!(frames.iter().any(|frame| frame.contains(r#""type":"reply","id":2"#)), "{frames:?}");
    }
}
