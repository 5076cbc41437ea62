//! Carrying the messages of a client that cannot reach the server itself, as a browser cannot reach a broker.

use std::pin::pin;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, interval};
use warren_protocol::Request;
use warren_protocol::frame::Frame;
use warren_protocol::session::Ping;

use crate::Error;
use crate::driver::{DEAD_AFTER, command};
use crate::link::{Link, Target};

/// Relays to one server, for any number of connections.
pub struct Relay(Target);

impl Relay {
    pub fn to(url: &str) -> Result<Relay, Error> {
        Target::parse(url).map(Relay)
    }

    /// Carries one connection, unchanged, until either end is gone. Reconnecting is left to the client.
    pub async fn carry(&self, commands: impl Stream<Item = String>, frames: impl Sink<String>) -> Result<(), Error> {
        let (mut commands, mut frames) = (pin!(commands), pin!(frames));
        let Some(first) = commands.next().await else { return Ok(()) };
        let mut link = Link::open(&self.0).await?;
        link.send(first, true).await?;
        let mut probe = interval(link.idle_probe());
        probe.set_missed_tick_behavior(MissedTickBehavior::Delay);
        // Only the first frame says which gateway has taken the connection, so nothing more is sent before it.
        let (mut answered, mut heard) = (false, Instant::now());
        loop {
            tokio::select! {
                frame = link.receive() => {
                    let frame = frame?;
                    (answered, heard) = (true, Instant::now());
                    let last = matches!(Frame::parse(&frame)?, Some(Frame::Bye(_)));
                    if frames.send(frame).await.is_err() || last {
                        return Ok(());
                    }
                }
                text = commands.next(), if answered => match text {
                    Some(text) => link.send(text, true).await?,
                    None => return Ok(()),
                },
                _ = probe.tick() => {
                    if heard.elapsed() > DEAD_AFTER {
                        return Err(Error::Unreachable("it has gone silent".to_owned()));
                    } else if answered {
                        link.send(command(0, Ping::NAME, serde_json::json!({})), true).await?;
                    }
                }
            }
        }
    }
}
