//! What counts as one address, for every limit by address.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

/// The address of a peer, written with or without its port. An IPv6 customer gets a whole /64, so that counts as one
/// address.
pub fn client_network(peer: &str) -> Option<IpAddr> {
    let ip = peer.parse().or_else(|_| peer.parse().map(|socket: SocketAddr| socket.ip())).ok()?;
    Some(match IpAddr::to_canonical(&ip) {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    })
}
