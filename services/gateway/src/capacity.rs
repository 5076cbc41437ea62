//! Limits on sockets, and on each address's connections.

use std::collections::HashMap;
use std::io::Write;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use warren_protocol::Refusal;
use warren_protocol::reasons::TOO_MANY;
use warren_runtime::client_network;

use crate::Settings;
use crate::permit::{Permit, Pool};
use crate::socket::Socket;

/// Sockets beyond `max_connections`, so that a full gateway still serves pages and health checks, and says it is full.
pub const SPARE_SOCKETS: u32 = 256;

/// Admits the connections of one process, on every transport.
pub struct Capacity {
    pub(crate) settings: Settings,
    sockets: Arc<Semaphore>,
    memory: Pool,
    /// Each address's memory, and how many connections share it.
    addresses: Mutex<HashMap<IpAddr, (Arc<Pool>, u32)>>,
}

/// An admitted connection's peer and permit. The gateway's routes need it as an extension of each HTTP request.
#[derive(Clone)]
pub struct Admitted {
    pub(crate) peer: IpAddr,
    pub(crate) permit: Arc<Permit>,
}

impl Capacity {
    pub fn new(settings: Settings) -> Arc<Capacity> {
        Arc::new(Capacity {
            sockets: Arc::new(Semaphore::new(settings.max_connections as usize + SPARE_SOCKETS as usize)),
            memory: Pool::new(settings.buffer_mib, "on this server"),
            addresses: Mutex::default(),
            settings,
        })
    }

    /// How long a client may take over the head of a request, or leave what is sent to it unread.
    pub fn stall_timeout(&self) -> Duration {
        Duration::from_secs(self.settings.stall_seconds.get().into())
    }

    /// The next HTTP connection that there is room for.
    pub async fn accept_http(self: &Arc<Self>, listener: &TcpListener) -> (Socket, Admitted) {
        let response = |refusal| {
            let body = format!("{refusal}\n");
            let fields = format!("content-length: {}\r\nconnection: close\r\nretry-after: 10", body.len());
            format!("HTTP/1.1 503 Service Unavailable\r\n{fields}\r\n\r\n{body}")
        };
        self.accept(listener, true, response).await
    }

    /// The next connection that there is room for. The others are sent their refusal, in the transport's format, and
    /// closed.
    ///
    /// On a transport where proxies name their clients, a trusted one's sockets count against no address.
    pub(crate) async fn accept(
        self: &Arc<Self>,
        listener: &TcpListener,
        takes_proxies: bool,
        word: fn(Refusal) -> String,
    ) -> (Socket, Admitted) {
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok((stream, peer)) => (stream, peer.ip()),
                Err(error) => {
                    tracing::warn!(%error, "a connection could not be accepted");
                    // Usually out of file descriptors, which trying again at once would not cure.
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let slot = self.sockets.clone().try_acquire_owned().map_err(|_| self.full());
            let counted = (!(takes_proxies && self.settings.trusts(peer))).then(|| peer.to_string());
            match slot.and_then(|slot| Ok((slot, self.admit(counted.as_deref())?))) {
                Ok((slot, permit)) => {
                    return (Socket::new(stream, slot, self.stall_timeout()), Admitted { peer, permit });
                }
                Err(refusal) => {
                    // A new socket takes this much without waiting.
                    let _it_may_be_gone = stream.into_std().and_then(|mut raw| raw.write(word(refusal).as_bytes()));
                }
            }
        }
    }

    /// Counts a connection against its address. The server's own machine has no limit, nor has the broker.
    pub(crate) fn admit(self: &Arc<Self>, peer: Option<&str>) -> Result<Arc<Permit>, Refusal> {
        let Some(address) = peer.and_then(client_network).filter(|address| !address.is_loopback()) else {
            return Ok(self.admit_local());
        };
        // However few connections there are in all, one address leaves a fifth of them to the others.
        let Settings { max_connections: all, connections_per_address: each, .. } = self.settings;
        let (mut addresses, limit) = (self.addresses.lock(), each.get().min(all - all / 5));
        let half = || Arc::new(Pool::new(self.settings.buffer_mib / 2, "for one address"));
        let (pool, count) = addresses.entry(address).or_insert_with(|| (half(), 0));
        if *count >= limit {
            return Err(turned_away(format!("{limit} connections from one address")));
        }
        *count += 1;
        Ok(Permit::new(CountGuard { capacity: self.clone(), address: Some((address, pool.clone())) }))
    }

    pub(crate) fn admit_local(self: &Arc<Self>) -> Arc<Permit> {
        Permit::new(CountGuard { capacity: self.clone(), address: None })
    }

    pub(crate) fn full(&self) -> Refusal {
        turned_away(format!("{} connections", self.settings.max_connections))
    }
}

fn turned_away(limit: String) -> Refusal {
    metrics::counter!("warren_turned_away_total").increment(1);
    TOO_MANY.with("limit", limit)
}

/// A connection's part in the counts, which it gives up when dropped.
pub struct CountGuard {
    capacity: Arc<Capacity>,
    address: Option<(IpAddr, Arc<Pool>)>,
}

impl CountGuard {
    pub fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.address.iter().map(|(_, pool)| &**pool).chain([&self.capacity.memory])
    }
}

impl Drop for CountGuard {
    fn drop(&mut self) {
        let Some((address, _)) = &self.address else { return };
        let mut addresses = self.capacity.addresses.lock();
        match addresses.get_mut(address) {
            Some((_, count @ 2..)) => *count -= 1,
            _ => _ = addresses.remove(address),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_never_has_every_connection() {
        let capacity = Capacity::new(Settings { max_connections: 10, ..Settings::default() });
        let admitted: Vec<_> = (0..10).filter_map(|_| capacity.admit(Some("192.0.2.1")).ok()).collect();
        assert_eq!(admitted.len(), 8);
        assert!(capacity.admit(Some("192.0.2.2")).is_ok());
    }

    #[test]
    fn a_subscriber_s_addresses_count_as_one_until_its_connections_close() {
        let capacity =
            Capacity::new(Settings { connections_per_address: 2.try_into().unwrap(), ..Settings::default() });
        let admit = |address| capacity.admit(Some(address));
        let mut passes = vec![admit("2001:db8::1").unwrap(), admit("2001:db8::2").unwrap()];
        assert!(admit("2001:db8::3").err().unwrap().is(TOO_MANY));
        passes.extend(["2001:db8:1::1", "::1", "::1", "::1"].map(|address| admit(address).unwrap()));
        passes.swap_remove(0);
        passes.push(admit("2001:db8::3").unwrap());
        drop(passes);
        assert!(capacity.addresses.lock().is_empty());
    }
}
