//! Parsing a broker's URL.

use lapin::uri::{AMQPScheme, AMQPUri};
use lapin::{Connection, ConnectionProperties};
use tokio_rustls::rustls::RootCertStore;
use url::Url;

use super::transport::{self, Tls};
use crate::Error;

/// A silent peer counts as dead after two or three of these, unless the URL has its own `heartbeat`.
const HEARTBEAT_SECONDS: u16 = 10;

/// Where a broker is, and whom to trust there.
#[derive(Clone)]
pub struct Endpoint {
    uri: AMQPUri,
    tls: Option<Tls>,
}

impl Endpoint {
    /// Reads an `amqp://` or `amqps://` URL, and the file that its `cacertfile` names.
    pub fn parse(url: &str) -> Result<Endpoint, Error> {
        let mut uri: AMQPUri = url.parse().map_err(|_| Error::BadUrl)?;
        uri.query.heartbeat.get_or_insert(HEARTBEAT_SECONDS);
        if uri.vhost.is_empty() {
            uri.vhost = "/".to_owned();
        }
        let url = Url::parse(url).map_err(|_| Error::BadUrl)?;
        // RabbitMQ's usual parameter for certificates to trust besides the public authorities.
        let own = url.query_pairs().find(|(name, _)| name == "cacertfile").map(|(_, path)| {
            transport::authorities(&path).map_err(|error| Error::BadAuthority(format!("{path}: {error}")))
        });
        let own = own.transpose()?.unwrap_or_else(RootCertStore::empty);
        // lapin is told that the socket is plain, since it is handed one that is already secure.
        let tls = match std::mem::replace(&mut uri.scheme, AMQPScheme::AMQP) {
            AMQPScheme::AMQP => None,
            AMQPScheme::AMQPS => Some(Tls::new(&uri.authority.host, own).ok_or(Error::BadUrl)?),
        };
        Ok(Endpoint { uri, tls })
    }

    /// The host and port, and never the password.
    pub fn place(&self) -> String {
        format!("{}:{}", self.uri.authority.host, self.uri.authority.port)
    }

    /// A bare connection, which unlike a [`Bus`](crate::Bus) is not restored when it is lost.
    pub async fn connect(&self) -> lapin::Result<Connection> {
        let properties = ConnectionProperties::default().with_connection_name("warren".into());
        Connection::connect_uri_with_runtime(self.uri.clone(), properties, transport::runtime(self.tls.clone())).await
    }
}
