//! How large a message may be, and how many large ones at once.

use futures_util::future::select_all;
use rustix::process::Signal;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use warren_testkit::eventually;

use super::*;

const MIB: u64 = 1 << 20;

#[tokio::test]
async fn a_message_that_is_too_large_is_refused_before_it_has_all_come() {
    let server = embedded("", 64).await;
    for _ in 0..50 {
        let mut stranger = Socket::open(&server).await;
        stranger.announce(11 * MIB).await;
        assert_says(&stranger.answer().await, "bye", "too-large", "before logging in");
    }
    for bytes in [12 * MIB + 1, u64::MAX >> 1] {
        let mut guest = Socket::open(&server).await.into_guest().await;
        guest.announce(bytes).await;
        assert_says(&guest.answer().await, "bye", "too-large", "12 MiB");
    }
    let mut stranger = Lines::connect(server.gateway()).await;
    assert_says(&stranger.call(upload(60 << 10)).await, "refused", "too-large", "before logging in");
    let _closed_midway = stranger.socket.write_all(&vec![b'x'; 300 << 10]).await;
    assert_says(&stranger.next().await, "bye", "too-large", "before logging in");
}

#[tokio::test]
async fn many_that_are_refused_at_once_keep_none_of_what_they_announced() {
    let (server, mut strangers) = (embedded("", 512).await, Vec::new());
    for _ in 0..200 {
        strangers.push(Socket::open(&server).await);
    }
    server.gateway().signal(Signal::STOP);
    for stranger in &mut strangers {
        stranger.announce(11 * MIB).await;
    }
    server.gateway().signal(Signal::CONT);
    for stranger in &mut strangers {
        assert_says(&stranger.answer().await, "bye", "too-large", "before logging in");
    }
}

#[tokio::test]
async fn unfinished_messages_share_a_budget_and_play_goes_on() {
    let server = embedded("--set gateway.buffer_mib=24", 64).await;
    let mut holders = Vec::new();
    for _ in 0..20 {
        holders.push(Socket::open(&server).await.into_guest().await);
        holders.last_mut().unwrap().announce(12 * MIB).await;
    }
    while holders.len() > 2 {
        let (farewell, which, _) = select_all(holders.iter_mut().map(|holder| Box::pin(holder.answer()))).await;
        assert_says(&farewell, "bye", "too-many", "24 MiB of large messages");
        holders.remove(which);
    }
    let mut lines = Lines::connect(server.gateway()).await;
    lines.ok(json!({"type": "account.guest"})).await;
    lines.ok(json!({"type": "table.create", "game": "dice421", "seats": [{"type": "me"}, {"type": "me"}]})).await;
    lines.ok(upload(10_000)).await;
    let _closed_midway = lines.socket.write_all(&vec![b'x'; 300 << 10]).await;
    assert_says(&lines.next().await, "bye", "too-many", "24 MiB of large messages");

    drop(holders);
    eventually("them to be gone", || async { server.gateway().metric("warren_connections").await == 0.0 }).await;
    Socket::open(&server).await.into_guest().await.ok(upload(1 << 20)).await;
}

#[tokio::test]
async fn uploads_that_wait_for_their_turn_count_too() {
    let server = embedded("--set gateway.buffer_mib=2 --set log=warn gateway accounts", 32).await;
    let mut guest = Socket::open(&server).await.into_guest().await;
    // With no map-store, the first of them waits for a minute.
    for _ in 0..2 {
        guest.0.send(Message::text(upload(700 << 10).to_string())).await.unwrap();
    }
    guest.announce(MIB).await;
    let farewell = guest.answer().await;
    assert_says(&farewell, "bye", "too-many", "2 MiB of large messages");
}

#[tokio::test]
async fn a_connection_gives_back_the_memory_that_a_large_message_took() {
    let server = embedded("", 24).await;
    // Read whole, and then refused for its length alone. Kept, those of either transport would come to 37 MiB.
    let (text, mut connections) = ("x".repeat(250 << 10), Vec::new());
    for _ in 0..150 {
        let (mut socket, mut lines) = (Socket::open(&server).await, Lines::connect(server.gateway()).await);
        socket.0.get_mut().write_all(&[&header(text.len() as u64)[..], text.as_bytes()].concat()).await.unwrap();
        lines.send(&text).await;
        for refused in [socket.answer().await, lines.next().await] {
            assert_says(&refused, "refused", "too-large", "before logging in");
        }
        socket.ok(json!({"type": "ping"})).await;
        lines.ok(json!({"type": "ping"})).await;
        connections.push((socket, lines));
    }
}

#[tokio::test]
async fn large_messages_arrive_whole_straight_after_a_login_and_in_fragments() {
    let server = embedded("", 64).await;
    let mut socket = Socket::open(&server).await;
    let (large, fragment) = (upload(300 << 10).to_string(), |text: &str, data, last| {
        Message::Frame(Frame::message(text.to_owned(), OpCode::Data(data), last))
    });
    let (start, end) = large.split_at(100_000);
    for message in [
        Message::text(r#"{"type":"account.guest"}"#),
        Message::text(&large),
        fragment(start, Data::Text, false),
        Message::Ping("amid".into()),
        fragment(end, Data::Continue, true),
    ] {
        socket.0.feed(message).await.unwrap();
    }
    socket.0.flush().await.unwrap();
    for _ in 0..3 {
        assert_eq!(socket.answer().await["type"], "reply");
    }
}

#[tokio::test]
async fn nesting_of_any_depth_is_refused() {
    let server = embedded("", 64).await;
    let mut socket = Socket::open(&server).await.into_guest().await;
    for (depth, code) in [(33, "too-large"), (100_000, "malformed")] {
        let options = format!("{}{}", "[".repeat(depth), "]".repeat(depth));
        let refused = socket.call(format!(r#"{{"type":"table.create","options":{options}}}"#)).await;
        assert_eq!(refused["error"]["code"], code);
    }
    // The JSON library reads what is under this key as more JSON, and begins to count anew.
    let hide = |inner: String, _| {
        let inner = inner.replace('\\', r"\u005c").replace('"', r"\u0022");
        format!(r#"{}{{"$serde_json::private::RawValue":"{inner}"}}{}"#, "[".repeat(100), "]".repeat(100))
    };
    let hidden = (0..100).fold("0".to_owned(), hide);
    let refused = socket.call(format!(r#"{{"type":"table.create","options":{hidden}}}"#)).await;
    assert_eq!(refused["error"]["code"], "malformed");
}

#[tokio::test]
async fn the_sdk_settles_each_command_that_is_refused_unread_and_no_other() {
    let server = Server::embedded().await;
    let stranger = warren_sdk::Client::connect(&server.url()).await.unwrap();
    let log_in = async |kib: usize| {
        let login = warren_protocol::accounts::LogIn { name: "Nobody".to_owned(), password: "x".repeat(kib << 10) };
        let Err(warren_sdk::Error::Refused(refusal)) = stranger.call(&login).await else { panic!("{kib} KiB") };
        refusal.code == "too-large"
    };
    // The one of 300 KiB ends the connection.
    let refused = futures_util::future::join_all([100, 0, 300, 70, 0].map(log_in));
    assert_eq!(warren_testkit::soon("all to be settled", refused).await, [true, false, true, true, false]);
}
