//! A stretch of network that a test can cut.

use std::net::{Ipv4Addr, SocketAddr};

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use url::Url;

/// Relays connections to a server on this machine until it is dropped.
pub struct Proxy {
    url: Url,
    open: watch::Sender<bool>,
}

impl Proxy {
    /// Stands in front of the loopback port in `url`.
    pub async fn start(url: &str) -> Proxy {
        let mut url = Url::parse(url).expect("not a URL");
        let server = SocketAddr::from((Ipv4Addr::LOCALHOST, url.port().expect("the URL has no port")));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("cannot listen");
        url.set_port(listener.local_addr().ok().map(|address| address.port())).expect("the URL had a port");
        let (open, mut state) = watch::channel(true);
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    biased;
                    changed = state.changed() => if changed.is_err() { return },
                    Ok((client, _)) = listener.accept() => if *state.borrow_and_update() {
                        tokio::spawn(relay(client, server, state.clone()));
                    },
                }
            }
        });
        Proxy { url, open }
    }

    /// The server's URL, through the proxy.
    pub fn url(&self) -> String {
        self.url.to_string()
    }

    /// Breaks every connection, and each new one until [`mend`](Self::mend).
    pub fn cut(&self) {
        self.open.send_replace(false);
    }

    /// Lets new connections through again.
    pub fn mend(&self) {
        self.open.send_if_modified(|open| !std::mem::replace(open, true));
    }
}

async fn relay(mut client: TcpStream, server: SocketAddr, mut state: watch::Receiver<bool>) -> std::io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    tokio::select! {
        biased;
        _ = state.changed() => Ok(()),
        copied = copy_bidirectional(&mut client, &mut server) => copied.map(drop),
    }
}
