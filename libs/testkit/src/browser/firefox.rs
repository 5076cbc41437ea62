//! One page in headless Firefox, over WebDriver BiDi. As in a [`Tab`](super::Tab), every method waits for what it
//! needs, and any error in the console fails the test.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::MutexGuard;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::TURN;
use crate::process::{Daemon, Scratch, is_listening};
use crate::{TIMEOUT, blocking, free_port, programs, soon};

/// English, light, and cut off from every host that has a name.
const PREFERENCES: &str = r#"
user_pref("browser.aboutwelcome.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("intl.accept_languages", "en");
user_pref("layout.css.prefers-color-scheme.content-override", 1);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
"#;

/// It is killed when dropped.
pub struct Firefox {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    last_id: u64,
    /// The id of the one tab.
    context: Value,
    _daemon: Daemon,
    _profile: Scratch,
    _turn: MutexGuard<'static, ()>,
}

impl Firefox {
    /// Waits for other tests to finish with their browsers, so start it before the server and any clocks.
    pub async fn start() -> Firefox {
        let turn = TURN.lock().await;
        let (profile, port) = (Scratch::new("warren-firefox-"), free_port());
        std::fs::write(profile.path().join("user.js"), PREFERENCES).unwrap();
        let mut command = Daemon::command(&programs::firefox(), "KILL");
        command.args(["--headless", "--no-remote", "--remote-debugging-port", &port.to_string(), "--profile"]);
        command.arg(profile.path()).arg("about:blank").env("HOME", profile.path());
        let daemon = Daemon::spawn(&mut command, profile.path().join("log"));
        let daemon = blocking(move || daemon.when(|| is_listening(port))).await;
        let socket = soon("Firefox to take a session", async {
            // It listens a moment before it knows the path.
            loop {
                match connect_async(format!("ws://127.0.0.1:{port}/session")).await {
                    Ok((socket, _)) => break socket,
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        })
        .await;

        let mut firefox =
            Firefox { socket, last_id: 0, context: Value::Null, _daemon: daemon, _profile: profile, _turn: turn };
        firefox.call("session.new", json!({"capabilities": {}})).await;
        // Firefox 115 would open a new tab in the background, where it draws no frames.
        firefox.context = firefox.call("browsingContext.getTree", json!({})).await["contexts"][0]["context"].take();
        firefox.call("session.subscribe", json!({"events": ["log.entryAdded"], "contexts": [firefox.context]})).await;
        let probe = format!("() => {{ {} }}", include_str!("probe.js"));
        firefox.call("script.addPreloadScript", json!({"functionDeclaration": probe})).await;
        firefox
    }

    /// Loads an address, and waits for its screen.
    pub async fn open(&mut self, url: &str) {
        self.call("browsingContext.navigate", json!({"context": self.context, "url": url, "wait": "complete"})).await;
        self.until("document.querySelector('main') && !probe.unsettled()").await;
    }

    /// Clicks, with the mouse, the first visible and enabled element that matches a CSS selector.
    pub async fn click(&mut self, selector: &str) {
        self.click_one_of(&format!("probe.all({})", json!(selector))).await;
    }

    /// Clicks the button, link or label that has this text or `aria-label`, or else one that starts with it.
    pub async fn press(&mut self, name: &str) {
        self.click_one_of(&format!("probe.named({})", json!(name))).await;
    }

    /// The page may move between the aim and the click. Then it aims again.
    async fn click_one_of(&mut self, elements: &str) {
        for _ in 0..5 {
            let point = self.until(&format!("probe.aim({elements}, {{ guarded: true }})")).await;
            let [x, y] = ["x", "y"].map(|axis| point[axis].as_f64().unwrap().round() as i64);
            let mouse = json!({"type": "pointer", "id": "mouse", "actions": [
                {"type": "pointerMove", "x": x, "y": y},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ]});
            self.call("input.performActions", json!({"context": self.context, "actions": [mouse]})).await;
            if self.try_eval("probe.missed()").await != Ok(Value::Bool(true)) {
                return;
            }
        }
        panic!("no click would land on {elements}");
    }

    /// Waits for a JavaScript expression to be truthy, and gives its value.
    pub async fn until(&mut self, expression: &str) -> Value {
        let began = Instant::now();
        loop {
            match self.try_eval(&format!("await ({expression}) || null")).await {
                Ok(value) if !value.is_null() => return value,
                outcome if began.elapsed() > TIMEOUT => {
                    self.screenshot("failure").await;
                    let page = self.try_eval("location.hash + '\\n' + document.body.innerText").await;
                    panic!("gave up waiting for {expression}, which was {outcome:?}, on {page:?}");
                }
                _ => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    }

    async fn try_eval(&mut self, expression: &str) -> Result<Value, String> {
        let expression = format!("(async () => JSON.stringify({expression}))()");
        let params = json!({"expression": expression, "target": {"context": self.context}, "awaitPromise": true});
        let reply = self.call("script.evaluate", params).await;
        let json = reply["result"]["value"].as_str().ok_or_else(|| reply["exceptionDetails"]["text"].to_string())?;
        Ok(serde_json::from_str(json).unwrap())
    }

    /// Saves a picture of the window, if `SCREENSHOTS` asks for them.
    pub async fn screenshot(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("SCREENSHOTS").map(PathBuf::from) else { return };
        let reply = self.call("browsingContext.captureScreenshot", json!({"context": self.context})).await;
        let picture = BASE64_STANDARD.decode(reply["data"].as_str().unwrap()).unwrap();
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(format!("firefox-{name}.png")), picture).unwrap();
    }

    /// Sends a command, and reads what the console has had up to its reply.
    async fn call(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let command = json!({"id": self.last_id, "method": method, "params": params});
        self.socket.send(command.to_string().into()).await.unwrap();
        loop {
            let frame = soon(method, self.socket.next()).await.expect("Firefox has ended").unwrap();
            let Ok(mut message) = serde_json::from_slice::<Value>(&frame.into_data()) else { continue };
            assert!(message["params"]["level"] != "error", "an error in the console: {}", message["params"]);
            assert!(message["error"].is_null(), "{method}: {message}");
            if message["id"] == self.last_id {
                return message["result"].take();
            }
        }
    }
}
