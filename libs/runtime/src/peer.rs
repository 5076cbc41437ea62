//! What counts as one address, for every limit by address.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

/// The address of a peer, written with or without its port. One subscriber has a whole /64 of IPv6, so that is one.
pub fn subscriber(peer: &str) -> Option<IpAddr> {
    let ip = peer.parse().or_else(|_| peer.parse().map(|socket: SocketAddr| socket.ip())).ok()?;
    Some(match IpAddr::to_canonical(&ip) {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    })
}
