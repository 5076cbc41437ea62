//! Which address the stack takes for a client's. Each address may make one guest here, and that shows it.

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use warren_sdk::Client;
use warren_testkit::{free_port, soon};

use crate::stack::{Stack, docker, until};

/// Another machine: a container that passes connections on to the stack's proxy, from its own address.
struct Machine {
    container: String,
    address: String,
    port: u16,
}

impl Machine {
    fn new(stack: &Stack) -> Machine {
        let (port, proxy) = (free_port(), stack.containers("proxy").remove(0));
        let image = docker(&["inspect", "--format", "{{.Image}}", &proxy]);
        let relay = r"printf 'global\n maxconn 32\nlisten relay\n bind :8080\n server stack proxy:8080\n' >/tmp/relay.cfg
            exec haproxy -db -f /tmp/relay.cfg";
        let (network, publish) = (stack.network(), format!("127.0.0.1:{port}:8080"));
        let container = docker(&["run", "-d", "--network", &network, "-p", &publish, image.trim(), "sh", "-c", relay]);
        let container = container.trim().to_owned();
        let address =
            docker(&["inspect", "--format", "{{range .NetworkSettings.Networks}}{{.IPAddress}}{{end}}", &container]);
        Machine { container, address: address.trim().to_owned(), port }
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _best_effort = std::process::Command::new("docker").args(["rm", "--force", &self.container]).output();
    }
}

pub async fn come_from_trusted_proxies_only(stack: &Stack) {
    let (stranger, listed, own) = (Machine::new(stack), Machine::new(stack), stack.http_port);
    stack.append("warren.env", "WARREN_ACCOUNTS_NEWCOMERS_PER_ADDRESS=1");
    stack.append("warren.env", &format!("WARREN_GATEWAY_TRUSTED_PROXIES=198.51.100.0/24,{}", listed.address));
    stack.documented("docker compose up -d");
    stack.healthy().await;

    for (port, forwarded_for, is_new) in [
        // A proxy on this machine names its clients, whatever they put before their own address.
        (own, "192.0.2.1", true),
        (own, "192.0.2.2", true),
        (own, "192.0.2.3, 192.0.2.1", false),
        // A stranger is counted under their real address, and under no other.
        (stranger.port, "192.0.2.4", true),
        (stranger.port, "192.0.2.5", false),
        (stranger.port, "127.0.0.1", false),
        (own, &stranger.address, false),
        (own, "192.0.2.4", true),
        // Listed proxies are passed over, however many there are.
        (listed.port, "192.0.2.6", true),
        (listed.port, "192.0.2.7, 198.51.100.1, 198.51.100.2", true),
        (own, "192.0.2.8, 192.0.2.7, 198.51.100.3", false),
    ] {
        assert_eq!(makes_a_guest(port, forwarded_for).await, is_new, "{forwarded_for} at port {port}");
    }
}

async fn makes_a_guest(port: u16, forwarded_for: &str) -> bool {
    let url = format!("http://127.0.0.1:{port}");
    until("a way to a gateway", || async { Client::connect(&url).await.is_ok() }).await;
    let mut request = format!("ws://127.0.0.1:{port}/ws").into_client_request().unwrap();
    request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
    let (mut socket, _) = tokio_tungstenite::connect_async(request).await.unwrap();
    socket.send(Message::text(r#"{"type": "account.guest", "id": 1}"#)).await.unwrap();
    loop {
        let Message::Text(text) = soon("an answer", socket.next()).await.unwrap().unwrap() else { continue };
        let frame: Value = serde_json::from_str(&text).unwrap();
        if frame["id"] == 1 {
            assert!(frame["type"] == "reply" || frame["error"]["code"] == "throttled", "{frame}");
            return frame["type"] == "reply";
        }
    }
}
