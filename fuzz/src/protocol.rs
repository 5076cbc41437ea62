//! Everything that is read off the wire.

use std::hint::black_box;

use serde_json::{Map, Value};
use warren_protocol::frame::Frame;
use warren_protocol::reports::QueueRequest;
use warren_protocol::{Answer, Envelope, requests, to_json};

/// Reads bytes as each kind of message.
pub fn decode(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    black_box((serde_json::from_str::<Envelope>(text).is_ok(), serde_json::from_str::<Answer>(text).is_ok()));
    black_box(serde_json::from_str::<QueueRequest>(text).is_ok());
    if let Ok(Some(frame)) = Frame::parse(text) {
        assert!(matches!(Frame::parse(to_json(&frame).get()), Ok(Some(_))), "a frame can be written and read again");
    }
    command(text);
}

/// As the gateway does: the type names a request, which checks the other fields and says where they go.
fn command(text: &str) -> Option<String> {
    let mut fields: Map<String, Value> = serde_json::from_str(text).ok()?;
    let name = fields.remove("type")?;
    let spec = requests().find(|spec| name == spec.name)?;
    fields.remove("id");
    Some((spec.route)(to_json(&fields).get()).ok()?.queue())
}
