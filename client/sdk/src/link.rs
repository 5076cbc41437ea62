//! One connection, over either transport. It does not recover: the driver makes a new one.

use std::fmt::Display;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as SocketMessage;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use url::Url;
use warren_bus::{Address, Bus, Inbox, MAX_BODY, Message, PublicExchange};
use warren_protocol::frame::amqp::CONNECT;
use warren_protocol::random_id;

use crate::Error;

pub enum Target {
    Socket(Url),
    Bus(Bus),
}

impl Target {
    pub fn parse(text: &str) -> Result<Target, Error> {
        // A broker's may list several hosts, which no other URL does.
        if text.split_once("://").is_some_and(|(scheme, _)| matches!(&*scheme.trim().to_lowercase(), "amqp" | "amqps"))
        {
            return Bus::amqp_outsider(text).map(Target::Bus).map_err(Error::BadBrokerUrl);
        }
        let mut url = Url::parse(text).map_err(|_| Error::BadUrl)?;
        let scheme = match url.scheme() {
            "http" => "ws",
            "https" => "wss",
            _ => return Err(Error::BadUrl),
        };
        url.set_scheme(scheme).map_err(|()| Error::BadUrl)?;
        url.set_path(&format!("{}/ws", url.path().trim_end_matches('/')));
        url.set_fragment(None);
        Ok(Target::Socket(url))
    }
}

pub enum Link {
    Socket(Box<WebSocketStream<MaybeTlsStream<TcpStream>>>),
    Bus { bus: Bus, inbox: Box<Inbox>, address: String, secret: String, key: String },
}

fn broken(cause: impl Display) -> Error {
    Error::Unreachable(cause.to_string())
}

impl Link {
    pub async fn open(target: &Target) -> Result<Link, Error> {
        match target {
            Target::Socket(url) => {
                let limit = Some(2 * MAX_BODY);
                let config = WebSocketConfig::default().read_buffer_size(8 << 10).max_frame_size(limit);
                let (socket, _) = connect_async_with_config(url.as_str(), Some(config), true).await.map_err(broken)?;
                Ok(Link::Socket(Box::new(socket)))
            }
            Target::Bus(bus) => {
                let inbox = bus.inbox();
                let address = tokio::time::timeout(Duration::from_secs(3), inbox.handle().address()).await;
                let address =
                    address.map_err(|_| broken(bus.last_error().as_deref().unwrap_or("no answer from the broker")))?;
                Ok(Link::Bus {
                    bus: bus.clone(),
                    inbox: Box::new(inbox),
                    address,
                    secret: random_id(),
                    key: CONNECT.to_owned(),
                })
            }
        }
    }

    /// How often to ping an idle connection. Over the broker, that is the only way to learn of a dead gateway.
    pub fn idle_probe(&self) -> Duration {
        Duration::from_secs(if matches!(self, Link::Socket(_)) { 10 } else { 2 })
    }

    /// With `probe`, a link over the broker makes sure that its gateway is still there; a socket knows by itself.
    pub async fn send(&mut self, text: String, probe: bool) -> Result<(), Error> {
        match self {
            Link::Socket(socket) => socket.send(SocketMessage::text(text)).await.map_err(broken),
            Link::Bus { bus, inbox, address, secret, key } => {
                if !bus.is_connected() || inbox.handle().address().await != *address {
                    return Err(broken("the connection to the broker was lost"));
                }
                let message = Message {
                    reply_to: Some(address.clone()),
                    correlation: Some(secret.clone()),
                    expires: Some(Duration::from_secs(10)),
                    ..Message::json(text)
                };
                let address = Address::Public(PublicExchange::Clients, key.clone());
                let sent =
                    if probe { bus.send_confirmed(&address, message).await } else { bus.send(&address, message).await };
                sent.map_err(|error| broken(format!("no gateway is behind the broker: {error}")))
            }
        }
    }

    /// Cancel-safe.
    pub async fn receive(&mut self) -> Result<String, Error> {
        match self {
            Link::Socket(socket) => loop {
                match socket.next().await.transpose().map_err(broken)? {
                    Some(SocketMessage::Text(text)) => return Ok(text.as_str().to_owned()),
                    Some(SocketMessage::Close(_)) | None => return Err(broken("the server closed the connection")),
                    Some(_) => {}
                }
            },
            Link::Bus { inbox, key, .. } => {
                let message = inbox.recv().await.ok_or_else(|| broken("the bus is closed"))?;
                if let Some(gateway) = message.reply_to {
                    *key = gateway;
                }
                String::from_utf8(message.body.into()).map_err(|error| Error::Malformed(error.to_string()))
            }
        }
    }
}
