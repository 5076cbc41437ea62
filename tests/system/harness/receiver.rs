//! A push service and a webhook's host in one, on loopback. It keeps every request.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::process::Command;
use warren_protocol::notices::PushKeys;
use warren_testkit::eventually;

use super::Finished;

#[derive(Clone)]
pub struct Received {
    path: String,
    pub headers: HeaderMap,
    body: Bytes,
}

/// It accepts everything, except that `/moved` redirects to `/elsewhere`.
pub struct Receiver {
    pub origin: String,
    requests: Arc<Mutex<Vec<Received>>>,
}

impl Receiver {
    /// The flag that lets a server reach it.
    pub const ALLOW: &str = "--set notices.allowed_networks=127.0.0.1";

    pub async fn start() -> Receiver {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let receiver =
            Receiver { origin: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = receiver.requests.clone();
        let take = async move |uri: Uri, headers: HeaderMap, body: Bytes| {
            requests.lock().push(Received { path: uri.path().to_owned(), headers, body });
            let status = if uri.path() == "/moved" { StatusCode::TEMPORARY_REDIRECT } else { StatusCode::CREATED };
            (status, [(header::LOCATION, "/elsewhere")])
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        receiver
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    pub fn at(&self, path: &str) -> Vec<Received> {
        self.requests.lock().iter().filter(|request| request.path == path).cloned().collect()
    }

    /// All that has come to a path, once that is at least this many.
    pub async fn wait_for(&self, path: &str, count: usize) -> Vec<Received> {
        eventually(&format!("message {count} at {path}"), || async { self.at(path).len() >= count }).await;
        self.at(path)
    }
}

impl Received {
    pub fn text(&self) -> String {
        String::from_utf8(self.body.to_vec()).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// A push as its browser and its push service would read it: the `message`, and the `claims` and the `key` of its
    /// signature. The subscription must have had the [`push_keys`].
    pub async fn decrypted(&self) -> Value {
        let authorization = self.headers[header::AUTHORIZATION].to_str().unwrap();
        let request = json!({"private": PRIVATE_KEY, "auth": AUTH, "authorization": authorization, "body": *self.body});
        let mut python = Command::new("python3");
        Finished::from(python.args(["-c", include_str!("read_push.py"), &request.to_string()])).await.json()
    }
}

// The browser's keys in the example of RFC 8291.
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const PUBLIC_KEY: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub fn push_keys() -> PushKeys {
    PushKeys { p256dh: PUBLIC_KEY.to_owned(), auth: AUTH.to_owned() }
}
