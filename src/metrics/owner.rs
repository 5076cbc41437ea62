//! Which user of this machine has opened a connection to us, from the tables that Linux keeps of its sockets.

use std::net::{IpAddr, SocketAddr};

use tokio::sync::Mutex;

/// Whether it is the user that we run as, or root. A proxy's workers run as a user of their own.
pub async fn is_operator(peer: SocketAddr, local: SocketAddr) -> bool {
    // The tables have a line for every connection, and a stranger behind a proxy can have them read.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    let _turn = ONE_AT_A_TIME.lock().await;
    // A table is no snapshot: a line can be passed over while others come and go.
    for path in ["/proc/net/tcp", "/proc/net/tcp6"].repeat(3) {
        let table = tokio::fs::read_to_string(path).await.unwrap_or_default();
        if let Some(user) = owner(&table, peer, local) {
            return user == 0 || user == rustix::process::geteuid().as_raw();
        }
    }
    false
}

/// The user whose socket leads from one address to the other.
fn owner(table: &str, from: SocketAddr, to: SocketAddr) -> Option<u32> {
    let is = |text: &str, wanted: SocketAddr| address(text) == Some((wanted.ip().to_canonical(), wanted.port()));
    table.lines().find_map(|line| match Vec::from_iter(line.split_whitespace())[..] {
        // A socket that has been closed has no inode, and is listed as root's.
        [_, near, far, _, _, _, _, user, _, inode, ..] if inode != "0" && is(near, from) && is(far, to) => {
            user.parse().ok()
        }
        _ => None,
    })
}

/// An address is written as 32-bit words, each in the machine's own byte order.
fn address(text: &str) -> Option<(IpAddr, u16)> {
    let (words, port) = text.split_once(':')?;
    let word = |at: usize| u32::from_str_radix(words.get(at..at + 8)?, 16).ok().map(u32::to_ne_bytes);
    let bytes = (0..words.len()).step_by(8).map(word).collect::<Option<Vec<_>>>()?.concat();
    let ip =
        <[u8; 4]>::try_from(&*bytes).map(IpAddr::from).or_else(|_| <[u8; 16]>::try_from(&*bytes).map(IpAddr::from));
    Some((ip.ok()?.to_canonical(), u16::from_str_radix(port, 16).ok()?))
}

#[cfg(test)]
mod tests {
    use tokio::net::{TcpListener, TcpStream};

    use super::*;

    #[tokio::test]
    async fn our_own_connection_is_the_operator_s_until_it_is_closed() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (peer, local) = (client.local_addr().unwrap(), client.peer_addr().unwrap());
        assert!(is_operator(peer, local).await);
        drop(client);
        assert!(!is_operator(peer, local).await);
    }

    #[test]
    fn a_connection_belongs_to_the_user_at_its_far_end() {
        let word = |bytes: [u8; 4]| format!("{:08X}", u32::from_ne_bytes(bytes));
        let mapped = [[0; 4], [0; 4], [0, 0, 255, 255], [127, 0, 0, 1]].map(word).concat();
        let (proxy, warren) = ("127.0.0.1:50000".parse().unwrap(), "[::ffff:127.0.0.1]:8080".parse().unwrap());
        for ip in [word([127, 0, 0, 1]), mapped] {
            let line = |near, far, user| format!("0: {ip}:{near} {ip}:{far} 01 0:0 00:0 0 {user} 0 4711 1\n");
            let table = line("1F90", "C350", 1000) + &line("C350", "1F90", 33);
            assert_eq!(owner(&table, proxy, warren), Some(33));
        }
    }
}
