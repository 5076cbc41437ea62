//! The way to a WebSocket, and the web client's files.

mod files;

use std::pin::pin;
use std::sync::{Arc, Once};

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::{SinkExt, StreamExt};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use url::Url;
use warren_protocol::Refusal;

pub use self::files::web_files;
use super::websocket::WebSocket;
use crate::proxies::FORWARDED_FOR;
use crate::session::{self, Connection};
use crate::{Admitted, Gateway};

pub fn routes(gateway: Arc<Gateway>) -> Router {
    Router::new().route("/ws", get(upgrade)).with_state(gateway)
}

async fn upgrade(
    State(gateway): State<Arc<Gateway>>,
    Extension(admitted): Extension<Admitted>,
    request: Request,
) -> Result<Response, (StatusCode, String)> {
    if !is_same_site(request.headers(), gateway.public_url.as_deref()) {
        let advice =
            "A page of another site may not connect. Behind a proxy, pass the Host header on or set public_url.";
        // Once, or anyone could fill the log.
        static WARNED: Once = Once::new();
        WARNED.call_once(|| tracing::warn!(origin = ?request.headers().get(header::ORIGIN), "{advice}"));
        return Err((StatusCode::FORBIDDEN, advice.to_owned()));
    }
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("This address takes a WebSocket. {error}")))?;
    let Admitted { peer, permit } = behind_the_proxy(&gateway, admitted, request.headers())
        .map_err(|refusal| (StatusCode::SERVICE_UNAVAILABLE, refusal.to_string()))?;
    let upgraded = hyper::upgrade::on(request);
    gateway.runtime.clone().spawn(async move {
        let Ok(socket) = upgraded.await else { return };
        let (frames, messages) = WebSocket::new(TokioIo::new(socket), &permit).split();
        let connection = Connection { peer: Some(peer.to_string()), interactive: false, permit };
        session::run(gateway, connection, pin!(messages), pin!(frames.sink_map_err(drop))).await;
    });
    Ok(response)
}

/// The client that a proxy speaks for, where there is one.
fn behind_the_proxy(gateway: &Gateway, admitted: Admitted, headers: &HeaderMap) -> Result<Admitted, Refusal> {
    let Admitted { peer, .. } = admitted;
    if gateway.capacity.settings.trusts(peer) {
        let peer = gateway.capacity.settings.client(peer, headers);
        return Ok(Admitted { peer, permit: gateway.capacity.admit(Some(&peer.to_string()))? });
    }
    if headers.contains_key(FORWARDED_FOR) {
        static WARNED: Once = Once::new();
        let advice =
            "X-Forwarded-For is ignored from this address. If it is your proxy, list it in gateway.trusted_proxies.";
        WARNED.call_once(|| tracing::warn!(%peer, "{advice}"));
    }
    Ok(admitted)
}

/// Programs send no `Origin`. A browser's must name the host that it asked for, or the public one.
pub fn is_same_site(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
    let hosts = ["host", "x-forwarded-host"].into_iter().filter_map(|name| headers.get(name)?.to_str().ok());
    let ours = hosts.map(|host| format!("{}://{host}", origin.scheme())).chain(public_url.map(str::to_owned));
    ours.filter_map(|url| Url::parse(&url).ok()).any(|url| url.origin() == origin.origin())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_pages_and_programs_may_connect() {
        let allowed = |origin: Option<&str>, host: &str, public_url| {
            let mut headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
            headers.extend(origin.map(|origin| (header::ORIGIN, origin.parse().unwrap())));
            is_same_site(&headers, public_url)
        };
        assert!(allowed(None, "127.0.0.1:8080", None));
        assert!(allowed(Some("http://127.0.0.1:8080"), "127.0.0.1:8080", None));
        assert!(allowed(Some("https://games.example"), "games.example", None));
        assert!(allowed(Some("https://games.example"), "gateway:8080", Some("https://games.example/warren/")));
        assert!(!allowed(Some("https://evil.example"), "games.example", Some("https://games.example")));
        assert!(!allowed(Some("http://127.0.0.1:9000"), "127.0.0.1:8080", None));
        assert!(!allowed(Some("null"), "games.example", None));
    }
}
