//! A broker's URL, and connecting to one of the hosts that it lists.

use std::time::Duration;
use std::{fmt, io};

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryFutureExt};
use lapin::uri::{AMQPAuthority, AMQPScheme, AMQPUri};
use lapin::{Connection, ConnectionProperties};
use tokio::time::{sleep, timeout};
use tokio_rustls::rustls::RootCertStore;
use url::Url;
use url::form_urlencoded::byte_serialize;

use super::transport::{self, Tls};
use crate::Error;

/// A silent peer counts as dead after two or three of these, unless the URL has its own `heartbeat`.
const HEARTBEAT_SECONDS: u16 = 10;
/// The same where there is another node to go to.
const CLUSTER_HEARTBEAT_SECONDS: u16 = 2;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long each host has to itself, before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(500);

/// Where a broker is, and whom to trust there.
#[derive(Clone)]
pub struct Endpoint {
    /// At least one.
    hosts: Vec<Host>,
}

#[derive(Clone)]
struct Host {
    uri: AMQPUri,
    tls: Option<Tls>,
}

impl Endpoint {
    /// Reads an `amqp://` or `amqps://` URL, and the file that its `cacertfile` names. It may list the nodes of a cluster
    /// as libpq does: `amqp://user:password@one:5672,two:5672/vhost`.
    pub fn parse(url: &str) -> Result<Endpoint, Error> {
        let (scheme, rest) = url.split_once("://").ok_or(Error::BadUrl)?;
        let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let (login, places) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
        let is_cluster = places.contains(',');
        let heartbeat = if is_cluster { CLUSTER_HEARTBEAT_SECONDS } else { HEARTBEAT_SECONDS };
        let host = |place: &str| match place.trim() {
            "" if is_cluster => Err(Error::BadUrl),
            place => Host::parse(&format!("{scheme}://{login}{place}{path}"), heartbeat),
        };
        Ok(Endpoint { hosts: places.split(',').map(host).collect::<Result<_, _>>()? })
    }

    /// The hosts and ports, and never the password.
    pub fn place(&self) -> String {
        Vec::from_iter(self.hosts.iter().map(Host::place)).join(",")
    }

    /// Each host alone.
    pub fn each(&self) -> impl Iterator<Item = Endpoint> {
        self.hosts.iter().map(|host| Endpoint { hosts: vec![host.clone()] })
    }

    pub(super) fn is_cluster(&self) -> bool {
        self.hosts.len() > 1
    }

    /// A bare connection, which unlike a [`Bus`](crate::Bus) is not restored when it is lost.
    pub async fn connect(&self) -> lapin::Result<Connection> {
        match self.connect_from(0, |connection| async { Ok(connection) }).await {
            Ok(reached) => Ok(reached.opened),
            Err(mut failures) => Err(failures.swap_remove(0).1),
        }
    }

    /// Tries the hosts in their order, round from the one numbered `first`, until `open` succeeds on one. If it does on
    /// none, this gives each one's place and failure.
    pub(super) async fn connect_from<T, F: Future<Output = lapin::Result<T>>>(
        &self,
        first: usize,
        open: impl Fn(Connection) -> F + Copy,
    ) -> Result<Reached<T>, Vec<(String, lapin::Error)>> {
        let in_turn = self.hosts.iter().enumerate().cycle().skip(first).take(self.hosts.len());
        let attempts = in_turn.zip(0..).map(|((number, host), turn)| async move {
            sleep(HEAD_START * turn).await;
            (number, host.place(), host.connect().and_then(open).await)
        });
        let (mut attempts, mut failures) = (FuturesUnordered::from_iter(attempts), Vec::new());
        while let Some((number, place, outcome)) = attempts.next().await {
            match outcome {
                Ok(opened) => return Ok(Reached { number, place, opened }),
                Err(error) => failures.push((place, error)),
            }
        }
        failures.sort_by(|one, other| one.0.cmp(&other.0));
        Err(failures)
    }
}

/// Its URL, with no user, password or query.
impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Host { uri, tls }) = self.hosts.first() else { return Ok(()) };
        let vhost = String::from_iter(byte_serialize(uri.vhost.as_bytes()));
        write!(f, "{}://{}/{vhost}", if tls.is_some() { "amqps" } else { "amqp" }, self.place())
    }
}

/// The host that answered.
pub(super) struct Reached<T> {
    pub number: usize,
    pub place: String,
    pub opened: T,
}

impl Host {
    fn parse(url: &str, heartbeat: u16) -> Result<Host, Error> {
        let mut uri: AMQPUri = url.parse().map_err(|_| Error::BadUrl)?;
        uri.query.heartbeat.get_or_insert(heartbeat);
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
        Ok(Host { uri, tls })
    }

    fn place(&self) -> String {
        let AMQPAuthority { host, port, .. } = &self.uri.authority;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }

    async fn connect(&self) -> lapin::Result<Connection> {
        let properties = ConnectionProperties::default().with_connection_name("warren".into());
        let connecting =
            Connection::connect_uri_with_runtime(self.uri.clone(), properties, transport::runtime(self.tls.clone()));
        timeout(CONNECT_TIMEOUT, connecting).await.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_host_has_its_own_port_and_the_rest_of_the_url() {
        let endpoint = Endpoint::parse("amqps://ada:a,b%40c@one:1, two,[::1]:3/%2f?heartbeat=7").unwrap();
        assert_eq!(endpoint.to_string(), "amqps://one:1,two:5671,[::1]:3/%2F");
        for Host { uri, tls } in endpoint.hosts {
            let found = (&*uri.authority.userinfo.password, &*uri.vhost, uri.query.heartbeat, tls.is_some());
            assert_eq!(found, ("a,b@c", "/", Some(7), true));
        }
        assert_eq!(Endpoint::parse("amqp://").unwrap().place(), "localhost:5672");
        for bad in ["amqp://one,", "amqp://one,,two/", "amqp://one:x,two", "http://one,two", "one,two"] {
            assert_eq!(Endpoint::parse(bad).err(), Some(Error::BadUrl), "{bad}");
        }
    }
}
