//! A broker's URL, read.

use lapin::tcp::OwnedTLSConfig;
use lapin::uri::AMQPUri;
use lapin::{Connection, ConnectionProperties, DefaultConnectionBuilder};
use url::Url;

use crate::Error;

/// A silent peer is given up after two or three of these, unless the URL has its own `heartbeat`.
const HEARTBEAT_SECONDS: u16 = 10;

#[derive(Clone)]
pub(crate) struct Endpoint {
    uri: AMQPUri,
    /// Certificates to trust besides the public authorities, from RabbitMQ's usual parameter `cacertfile`.
    authority: Option<String>,
}

impl Endpoint {
    pub fn parse(url: &str) -> Result<Endpoint, Error> {
        let mut uri: AMQPUri = url.parse().map_err(|_| Error::BadUrl)?;
        uri.query.heartbeat.get_or_insert(HEARTBEAT_SECONDS);
        if uri.vhost.is_empty() {
            uri.vhost = "/".to_owned();
        }
        let url = Url::parse(url).map_err(|_| Error::BadUrl)?;
        let read =
            |path: &str| std::fs::read_to_string(path).map_err(|error| Error::BadAuthority(format!("{path}: {error}")));
        let authority = url.query_pairs().find(|(name, _)| name == "cacertfile").map(|(_, path)| read(&path));
        Ok(Endpoint { uri, authority: authority.transpose()? })
    }

    /// The host and port, and never the password.
    pub fn place(&self) -> String {
        format!("{}:{}", self.uri.authority.host, self.uri.authority.port)
    }

    pub async fn connect(&self) -> lapin::Result<Connection> {
        let builder = DefaultConnectionBuilder::new()?
            .with_uri(self.uri.clone())
            .with_properties(ConnectionProperties::default().with_connection_name("warren".into()))
            .with_tls_config(OwnedTLSConfig { identity: None, cert_chain: self.authority.clone() });
        builder.connect().await
    }
}
