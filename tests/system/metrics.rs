//! `/metrics` is for the operator, also behind real proxies that are told nothing but where the server is.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::*;

const CURL: &str = "User-Agent: curl/8.5.0\r\nAccept: */*\r\n";
const TOKEN: &str = "Authorization: Bearer sesame\r\n";

async fn status(address: &str, path: &str, host: &str, more: &str) -> u16 {
    let mut socket = TcpStream::connect(address).await.unwrap();
    socket.write_all(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n{more}\r\n").as_bytes()).await.unwrap();
    let mut start = [0; "HTTP/1.1 200".len()];
    socket.read_exact(&mut start).await.unwrap();
    str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

#[tokio::test]
async fn nginx_gets_them_only_with_the_token() {
    let server = Server::embedded_with("--set metrics_token=sesame").await;
    let direct = &server.gateway().http;
    let websockets = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection";
    for directives in [String::new(), format!("{websockets} upgrade;"), format!("{websockets} close;")] {
        let proxy = Proxy::nginx(&format!("location / {{ proxy_pass http://{direct}; {directives} }}")).await;
        let address = &proxy.address;

        assert_eq!(status(address, "/healthz", address, CURL).await, 200);
        for host in [address, direct, "games.example"] {
            assert_eq!(status(address, "/metrics", host, CURL).await, 403, "{directives}");
        }
        assert_eq!(status(address, "/metrics", address, TOKEN).await, 200);
    }
    assert_eq!(status(direct, "/metrics", direct, CURL).await, 200);
}

#[tokio::test]
async fn haproxy_gets_them_only_with_the_token() {
    let server = Server::embedded_with("--set metrics_token=sesame").await;
    let direct = &server.gateway().http;
    for option in ["", "option forwardfor"] {
        let proxy = Proxy::haproxy(&format!("server warren {direct}\n {option}")).await;
        let address = &proxy.address;

        assert_eq!(status(address, "/healthz", address, CURL).await, 200);
        // With no option and as our own user, a request that names the server's own address arrives as if it were direct.
        for host in [address, "games.example"].into_iter().chain((!option.is_empty()).then_some(direct.as_str())) {
            assert_eq!(status(address, "/metrics", host, CURL).await, 403, "{host} {option}");
        }
        assert_eq!(status(address, "/metrics", address, TOKEN).await, 200);
    }
}
