//! The web client's files, compressed for those who take that, and cached for as long as their path allows.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use warren_web::{CONTENT_SECURITY_POLICY, Found, Site};

const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Serves the web client's files. Make it a router's fallback.
pub fn web_files<S>(site: Site) -> MethodRouter<S> {
    get(file).with_state(Arc::new(site))
}

async fn file(State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap) -> Response {
    let Some(Found { asset, immutable }) = site.find(uri.path().trim_start_matches('/')) else {
        // During an upgrade, the next replica may have it.
        let unkept = [(header::CACHE_CONTROL, "no-store")];
        return (StatusCode::NOT_FOUND, unkept, "There is no such page.\n").into_response();
    };
    let gzipped = accepts_gzip(&headers).then(|| asset.gzipped()).flatten();
    let etag = format!("\"{}{}\"", asset.hash, if gzipped.is_some() { "-gzip" } else { "" });
    let fields = [
        (header::CONTENT_TYPE, asset.content_type.as_str()),
        (header::ETAG, &etag),
        (header::CACHE_CONTROL, if immutable { FOR_EVER } else { "no-cache" }),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    // A proxy that compresses makes the tag a weak one.
    if items(&headers, header::IF_NONE_MATCH).any(|known| known == "*" || known.trim_start_matches("W/") == etag) {
        return (StatusCode::NOT_MODIFIED, fields).into_response();
    }
    match gzipped {
        Some(bytes) => (fields, [(header::CONTENT_ENCODING, "gzip")], bytes).into_response(),
        None => (fields, asset.bytes.clone()).into_response(),
    }
}

/// The items of a header that is a list.
fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let weight_of = |wanted: &str| {
        items(headers, header::ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
            coding.trim().eq_ignore_ascii_case(wanted).then_some(weight.unwrap_or(0.0_f32))
        })
    };
    weight_of("gzip").or_else(|| weight_of("*")).is_some_and(|weight| weight > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gzip_goes_only_to_those_who_take_it() {
        let takes =
            |line: &str| accepts_gzip(&HeaderMap::from_iter([(header::ACCEPT_ENCODING, line.parse().unwrap())]));
        for line in ["gzip", "br, GZIP ; q=0.5", "*", "deflate, gzip;q=1.0, *;q=0"] {
            assert!(takes(line), "{line}");
        }
        for line in ["", "identity", "br, gzipped", "gzip;q=0", "*, gzip; q=0.000", "gzip;q=much"] {
            assert!(!takes(line), "{line}");
        }
        assert!(!accepts_gzip(&HeaderMap::new()));
    }
}
