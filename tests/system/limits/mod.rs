//! The limits of docs/limits.md, on servers that die if they take more memory than a test allows.

mod connections;
mod fairness;
mod logins;
mod messages;
mod real_use;
mod secrets;
mod storage;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};
use warren_testkit::soon;

use crate::harness::*;

/// Starts a process on a server that has none, and lets it grow by so many MiB.
async fn capped(mut server: Server, flags: &str, mib: u64) -> Server {
    // Heaps count against the cap, so none may be taken ahead of need, or in a number that depends on the machine.
    let fixed = [("MIMALLOC_ARENA_EAGER_COMMIT", "0"), ("MALLOC_ARENA_MAX", "1")];
    server.variables.extend(fixed.map(|(name, value)| (name.to_owned(), value.to_owned())));
    server.add(flags).await.ready().await;
    server.gateway().limit_growth(mib);
    server
}

async fn embedded(flags: &str, mib: u64) -> Server {
    capped(Server::unstarted().await, flags, mib).await
}

/// A WebSocket that, unlike the SDK's, neither reconnects nor behaves.
struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn open(server: &Server) -> Socket {
        Socket::with(server, &[]).await.unwrap()
    }

    /// As a proxy would open it for a client at this address.
    async fn from(server: &Server, address: &str) -> Result<Socket, (u16, String)> {
        Socket::with(server, &[("x-forwarded-for", address)]).await
    }

    /// The error is the status and the body of the response.
    async fn with(server: &Server, headers: &[(&'static str, &str)]) -> Result<Socket, (u16, String)> {
        let address = &server.gateway().http;
        let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match soon("a handshake", client_async(request, TcpStream::connect(address).await.unwrap())).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => {
                Err((response.status().as_u16(), String::from_utf8(response.into_body().unwrap_or_default()).unwrap()))
            }
            Err(error) => panic!("{error}"),
        }
    }

    async fn into_guest(mut self) -> Socket {
        self.ok(json!({"type": "account.guest"})).await;
        self
    }

    /// Sends the header of a text message, and none of the text.
    async fn announce(&mut self, bytes: u64) {
        self.0.get_mut().write_all(&header(bytes)).await.unwrap();
    }

    /// The next frame that answers a command or ends the connection; null if it has ended.
    async fn answer(&mut self) -> Value {
        while let Some(Ok(message)) = soon("a frame", self.0.next()).await {
            let frame: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
            if ["reply", "refused", "bye"].iter().any(|kind| frame["type"] == *kind) {
                return frame;
            }
        }
        Value::Null
    }

    async fn call(&mut self, command: impl ToString) -> Value {
        self.0.send(Message::text(command.to_string())).await.unwrap();
        self.answer().await
    }

    async fn ok(&mut self, command: Value) -> Value {
        let mut frame = self.call(&command).await;
        assert_eq!(frame["type"], "reply", "{} got {frame}", command["type"]);
        frame["ok"].take()
    }
}

/// Of a text message whose mask changes nothing.
fn header(bytes: u64) -> Vec<u8> {
    [&[0x81, 0xff][..], &bytes.to_be_bytes(), &[0; 4]].concat()
}

/// An upload of a small map, with a comment that brings the file to about this size.
fn upload(bytes: usize) -> Value {
    let map = format!("1,1;grama\n2,1;agua\n#{}", "x".repeat(bytes));
    let file = json!({"name": "field.map", "data": warren_protocol::Blob(map.into_bytes())});
    json!({"type": "content.upload", "shelf": "maps", "files": [file]})
}

#[track_caller]
fn assert_says(frame: &Value, kind: &str, code: &str, words: &str) {
    let said = frame["error"]["message"].as_str().unwrap_or_default();
    assert!(frame["type"] == kind && frame["error"]["code"] == code && said.contains(words), "{frame}");
}
