//! One POST on a connection that is already open.

use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select};
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::client::conn::http1;
use hyper::header::{CONNECTION, HOST, RETRY_AFTER, USER_AGENT};
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use url::{Position, Url};

use super::network::Stream;

const TIMEOUT: Duration = Duration::from_secs(10);
/// The most that is read of an answer. Only its head matters.
const MAX_HEAD_BYTES: usize = 16 << 10;

pub struct Payload {
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub struct Answer {
    pub status: StatusCode,
    pub retry_after_seconds: Option<u32>,
}

/// Gives nothing if no answer came in time.
pub async fn post(stream: Box<dyn Stream>, url: &Url, payload: Payload) -> Option<Answer> {
    let mut request = Request::post(&url[Position::BeforePath..Position::AfterQuery])
        .header(HOST, &url[Position::BeforeHost..Position::AfterPort])
        .header(USER_AGENT, concat!("Warren/", env!("CARGO_PKG_VERSION")))
        .header(CONNECTION, "close");
    for (name, value) in payload.headers {
        request = request.header(name, value);
    }
    let request = request.body(Full::new(Bytes::from(payload.body))).ok()?;
    let exchange = async {
        let handshake = http1::Builder::new().max_buf_size(MAX_HEAD_BYTES).handshake(TokioIo::new(stream));
        let (mut sender, connection) = handshake.await.ok()?;
        match select(pin!(sender.send_request(request)), connection).await {
            Either::Left((response, _)) => response.ok(),
            Either::Right((_closed, response)) => response.await.ok(),
        }
    };
    let response = tokio::time::timeout(TIMEOUT, exchange).await.ok()??;
    let retry_after_seconds = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    Some(Answer { status: response.status(), retry_after_seconds })
}
