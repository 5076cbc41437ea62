//! How many may connect, from where, and how slow they may be.

use tokio::io::AsyncReadExt;
use warren_testkit::eventually;

use super::*;

async fn connect(server: &Server) -> TcpStream {
    TcpStream::connect(&server.gateway().http).await.unwrap()
}

/// All that the server sends before it closes the connection.
async fn rest(socket: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    let _reset_or_ended = soon("the server to close a connection", socket.read_to_end(&mut bytes)).await;
    String::from_utf8_lossy(&bytes).into_owned()
}

#[tokio::test]
async fn slow_and_silent_http_clients_are_dropped_but_not_a_quiet_websocket() {
    let server = embedded("--set gateway.stall_seconds=2", 64).await;
    let mut quiet = Socket::open(&server).await;
    let (mut silent, mut idle, mut slow) = (connect(&server).await, connect(&server).await, connect(&server).await);
    idle.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").await.unwrap();
    slow.write_all(b"GET /healthz HTTP/1.1\r\nslow: ").await.unwrap();
    let mut drip = tokio::time::interval(std::time::Duration::from_millis(100));
    soon("a trickle to be cut off", async {
        while slow.write_all(b"x").await.is_ok() {
            drip.tick().await;
        }
    })
    .await;
    assert_eq!(rest(&mut silent).await, "");
    assert!(rest(&mut idle).await.ends_with("ok\n"));
    quiet.ok(json!({"type": "ping"})).await;
}

#[tokio::test]
async fn clients_that_ask_and_never_read_are_dropped() {
    let server = embedded("--set gateway.stall_seconds=2", 32).await;
    let (mut pages, mut pongs) = (connect(&server).await, Socket::open(&server).await);
    let pings = [&[0x89, 0x80 | 125, 0, 0, 0, 0][..], &[b'x'; 125]].concat();
    for (socket, request) in [(pongs.0.get_mut(), &pings[..]), (&mut pages, b"GET / HTTP/1.1\r\n\r\n")] {
        let requests = request.repeat(1_000);
        soon("a reader to be cut off", async { while socket.write_all(&requests).await.is_ok() {} }).await;
    }
    assert!(server.gateway().metric("warren_slow_readers_total").await > 0.0);
}

#[tokio::test]
async fn a_huge_request_and_another_site_s_page_are_refused() {
    let server = embedded("", 64).await;
    assert!(matches!(server.gateway().get(&format!("/{}", "x".repeat(100_000))).await.0, 414 | 431));
    assert_eq!(server.gateway().get("/ws").await.0, 400);
    for _ in 0..3 {
        assert_eq!(Socket::with(&server, &[("origin", "https://elsewhere.example")]).await.err().unwrap().0, 403);
    }
    assert_eq!(server.gateway().log().matches("another site").count(), 1);
    assert!(Socket::with(&server, &[("origin", &server.url())]).await.is_ok());
}

#[tokio::test]
async fn a_full_server_says_so_on_each_transport_and_takes_more_once_some_leave() {
    let server = embedded("--set gateway.max_connections=1 --set gateway.stall_seconds=600", 64).await;
    let mut player = Socket::open(&server).await.into_guest().await;
    assert_says(&Socket::open(&server).await.answer().await, "bye", "too-many", "1 connections");
    assert_eq!(server.gateway().get("/").await.0, 200);

    let mut crowd = Vec::new();
    for _ in 0..=warren_gateway::SPARE_SOCKETS {
        crowd.push(connect(&server).await);
    }
    let response = rest(crowd.last_mut().unwrap()).await;
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("1 connections"), "{response}");
    assert_says(&Lines::connect(server.gateway()).await.next().await, "bye", "too-many", "1 connections");
    player.ok(json!({"type": "ping"})).await;

    drop((crowd, player));
    eventually("room again", || async { server.gateway().get("/").await.0 == 200 }).await;
}

#[tokio::test]
async fn one_address_cannot_take_every_connection() {
    let server = embedded("--set gateway.behind_proxy=true --set gateway.connections_per_address=1", 64).await;
    let first = Socket::from(&server, "192.0.2.1").await.unwrap();
    let (status, _) = Socket::from(&server, "198.51.100.9, 192.0.2.1").await.err().unwrap();
    assert_eq!(status, 503);
    Socket::from(&server, "192.0.2.2").await.unwrap().into_guest().await;
    drop(first);
    eventually("its place to be free", || async { Socket::from(&server, "192.0.2.1").await.is_ok() }).await;
}

#[tokio::test]
async fn commands_beyond_the_rate_are_refused_and_the_connection_stays() {
    let server = embedded("--set gateway.commands_per_second=5", 64).await;
    let mut lines = Lines::connect(server.gateway()).await;
    lines.send("{\"type\":\"ping\"}\n".repeat(500)).await;
    let mut codes = Vec::new();
    for _ in 0..500 {
        codes.push(lines.next().await["error"]["code"].as_str().unwrap_or("ok").to_owned());
    }
    assert!(codes[..5] == ["ok"; 5] && codes.iter().any(|code| code == "too-fast"), "{codes:?}");
}
