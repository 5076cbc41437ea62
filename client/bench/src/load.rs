//! The load: two sockets take turns, and each order is sent when the opponent has seen the last.
//!
//! It reads as little of each frame as it can, because it shares the machine with the server.

use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::timings::Timings;

pub const TROOPS: u64 = 10;

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// `url` is the server's `http` one.
    pub async fn open(url: &str, path: &str) -> anyhow::Result<Socket> {
        let url = format!("{}/{path}", url.replacen("http", "ws", 1).trim_end_matches('/'));
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        Ok(Socket(connect_async_with_config(url, Some(config), true).await?.0))
    }

    pub async fn send(&mut self, text: String) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    /// The next frame. A heartbeat is answered, so that the server does not take the socket for a dead one.
    pub async fn next(&mut self) -> anyhow::Result<Utf8Bytes> {
        let text = self.0.next().await.context("the server closed a connection")??.into_text()?;
        if text.starts_with(r#"{"type":"refused""#) || text.starts_with(r#"{"type":"bye""#) {
            bail!("the server said {text}");
        }
        if text.starts_with(r#"{"type":"heartbeat""#) {
            self.send(r#"{"id":0,"type":"ping"}"#.to_owned()).await?;
        }
        Ok(text)
    }

    /// Stays connected, and returns only if that fails.
    pub async fn stay(mut self) -> anyhow::Result<()> {
        loop {
            self.next().await?;
        }
    }
}

/// The whole number after the first `key` in a frame.
pub fn number_after(key: &str, text: &str) -> Option<u64> {
    text.split_once(key)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// One match's two players.
pub struct Pair {
    id: String,
    pub sockets: [Socket; 2],
    /// The number of the match's last event.
    seq: u64,
    orders: u64,
}

impl Pair {
    pub fn new(id: String, sockets: [Socket; 2], seq: u64) -> Pair {
        Pair { id, sockets, seq, orders: 0 }
    }

    /// Gives orders for as long as `more` says so of the number given, and times each.
    ///
    /// Each turn one troop steps forward or back, and the turn is ended. Both orders are moves of one event each.
    pub async fn play(&mut self, more: impl Fn(u64) -> bool) -> anyhow::Result<Vec<Duration>> {
        let mut times = Vec::new();
        while more(times.len() as u64) {
            let (sent, order, turn) = (Instant::now(), self.orders, self.orders / 2);
            let (seat, troop, step) = (turn as usize % 2, turn / 2 % TROOPS + 1, 1 - turn / 2 / TROOPS % 2);
            let action = match order % 2 {
                0 => format!(r#""move","troop":{troop},"to":{{"x":{troop},"y":{}}}"#, [1 + step, 20 - step][seat]),
                _ => r#""end""#.to_owned(),
            };
            (self.seq, self.orders) = (self.seq + 1, order + 1);
            // The id is the event's number, which lets a bare relay's copy stand in for an update.
            let (id, seq) = (&self.id, self.seq);
            let command = format!(r#"{{"id":{seq},"type":"match.act","match":"{id}","action":{{"type":{action}}}}}"#);
            self.sockets[seat].send(command).await?;
            loop {
                let frame = self.sockets[1 - seat].next().await?;
                if number_after(if frame.starts_with(r#"{"id":"#) { r#""id":"# } else { r#""seq":"# }, &frame)
                    >= Some(seq)
                {
                    break;
                }
            }
            times.push(sent.elapsed());
        }
        Ok(times)
    }
}

/// Plays all the matches at once. The clock stops when `finish` has run too.
pub async fn play_for(
    pairs: Vec<Pair>,
    length: Duration,
    finish: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<Timings> {
    let began = Instant::now();
    let playing = pairs.into_iter().map(|mut pair| {
        tokio::spawn(async move { pair.play(|_| began.elapsed() < length).await.map(|times| (pair, times)) })
    });
    let played = tokio::time::timeout(length + Duration::from_secs(60), futures_util::future::try_join_all(playing));
    let played = played.await.context("a move was never seen by the opponent")??;
    let (_still_open, times): (Vec<Pair>, Vec<_>) =
        played.into_iter().collect::<anyhow::Result<Vec<_>>>()?.into_iter().unzip();
    finish.await?;
    Ok(Timings::new(times.concat(), began.elapsed()))
}
