//! `warren play --web`: the browser client's files from this process, and its WebSocket carried over the broker.

use std::future::ready;
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::map_request;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::net::TcpListener;
use warren_gateway::{is_same_site, web_files};
use warren_protocol::frame::MAX_COMMAND_BYTES;
use warren_sdk::{Credentials, Relay};
use warren_web::Site;

use crate::App;
use crate::session::Session;
use warren_cli::bad_input;

pub async fn serve(broker: &str, port: u16, stop: impl Future<Output = ()>, app: &App) -> anyhow::Result<()> {
    if !broker.starts_with("amqp") {
        return Err(bad_input("--web needs an amqp:// server; a browser can open an http:// one by itself"));
    }
    // A wrong address or password is reported here, and not as a page that never connects.
    Session::remote(broker, Credentials::default()).await?.close().await;
    let files = web_files(Site::new(app.games));
    let routes = Router::new().route("/ws", get(upgrade)).fallback(files).layer(map_request(only_loopback));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    let address = format!("http://{}", listener.local_addr()?);
    app.output.print(&json!({"http": address}), || format!("Play at {address}, and stop this with Ctrl-C."))?;
    let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
    tokio::select! {
        failed = axum::serve(listener, routes.with_state(Arc::new(Relay::to(broker)?))) => Ok(failed?),
        () = stop => Ok(()),
    }
}

/// Another site can point its own name at this machine, and would then pass for the same site.
async fn only_loopback(request: Request) -> Result<Request, (StatusCode, &'static str)> {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok()?.split(':').next());
    match host {
        Some("127.0.0.1" | "localhost") => Ok(request),
        _ => Err((StatusCode::FORBIDDEN, "Open this page at 127.0.0.1 or localhost.\n")),
    }
}

async fn upgrade(State(relay): State<Arc<Relay>>, headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    if !is_same_site(&headers, None) {
        return (StatusCode::FORBIDDEN, "A page of another site may not connect.\n").into_response();
    }
    upgrade
        .max_message_size(MAX_COMMAND_BYTES)
        .max_frame_size(MAX_COMMAND_BYTES)
        .on_upgrade(|socket| carry(relay, socket))
}

async fn carry(relay: Arc<Relay>, socket: WebSocket) {
    let (frames, messages) = socket.split();
    let commands = messages.take_while(|message| ready(message.is_ok())).filter_map(|message| match message {
        Ok(Message::Text(text)) => ready(Some(text.as_str().to_owned())),
        _ => ready(None),
    });
    let frames = frames.with(|text: String| ready(Ok::<_, axum::Error>(Message::text(text))));
    let _the_page_says_so_and_reconnects = relay.carry(commands, frames).await;
}
