//! What a client receives.
//!
//! A client sends one JSON object for each command: its fields, `type` with its name, and an `id` that rises.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::matches::{MatchInfo, Progress};
use crate::request::messages;
use crate::{Channel, Json, MatchId, Refusal, Viewer};

/// The largest command: 8 MiB of files, as base64, and some room around them.
pub const MAX_COMMAND_BYTES: usize = 12 << 20;

/// One message from the server.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Frame {
    Reply(Reply),
    Refused(Refused),
    Snapshot(Snapshot),
    Update(Update),
    Gone(Gone),
    Changed(Changed),
    Heartbeat(Heartbeat),
    Bye(Bye),
}

impl Frame {
    /// Reads a frame. One of a type that this version does not know is `None`, and should be ignored.
    // By hand, because serde cannot keep raw JSON raw inside a tagged enum.
    pub fn parse(text: &str) -> Result<Option<Frame>, serde_json::Error> {
        #[derive(Deserialize)]
        struct Tag<'a> {
            #[serde(rename = "type")]
            tag: &'a str,
        }
        use serde_json::from_str;
        Ok(Some(match from_str::<Tag>(text)?.tag {
            "reply" => Frame::Reply(from_str(text)?),
            "refused" => Frame::Refused(from_str(text)?),
            "snapshot" => Frame::Snapshot(from_str(text)?),
            "update" => Frame::Update(from_str(text)?),
            "gone" => Frame::Gone(from_str(text)?),
            "changed" => Frame::Changed(from_str(text)?),
            "heartbeat" => Frame::Heartbeat(from_str(text)?),
            "bye" => Frame::Bye(from_str(text)?),
            _ => return Ok(None),
        }))
    }
}

messages! {
    /// A command was carried out. Whatever it changed is on disk.
    pub struct Reply {
        pub id: u64,
        pub ok: Json,
    }

    /// A command was not carried out, unless the code is `unavailable`: then it may have been, so send it again.
    pub struct Refused {
        /// Absent if the command could not be read far enough to find it.
        pub id: Option<u64>,
        pub error: Refusal,
    }

    /// A match in full, for one viewer: on watching, and whenever updates were missed.
    pub struct Snapshot {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub viewer: Viewer,
        pub about: MatchInfo,
        /// SHA-256 of the seed of the match's dice, which is revealed at the end.
        pub seed_hash: String,
        /// The number of the viewer's latest event.
        pub seq: u64,
        /// Names the history up to that event. Give it to `match.watch` with `since`.
        pub mark: Option<String>,
        /// The events that were missed, ending with number `seq`. The view already includes them.
        pub events: Vec<Json>,
        /// Whether earlier events were missed too, which watching again would not bring.
        #[serde(default)]
        pub truncated: bool,
        /// The server's database has gone back in time, and has lost events that you were told. Forget all that you
        /// have: `seq` may be lower than yours, and `events` are as for `since` 0.
        #[serde(default)]
        pub rewound: bool,
        /// Part of the match's log is lost. This shows the part before the loss, and the match can only be ended.
        #[serde(default)]
        pub damaged: bool,
        /// The game's `View`.
        pub view: Value,
        pub progress: Progress,
    }

    /// What has just happened, for one viewer. Its events follow on from the last frame's without a gap.
    pub struct Update {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub viewer: Viewer,
        /// The number of the last of `events`.
        pub seq: u64,
        /// As in a snapshot.
        pub mark: Option<String>,
        /// The game's `Event`s, or a `Notice` with the `type` `notice`. They are there to be animated and worded.
        pub events: Vec<Json>,
        /// A merge patch (RFC 7396) for the view.
        pub patch: Json,
        pub progress: Progress,
    }

    /// A match can no longer be watched as it was: it is deleted, say, or the database has gone back to a time before it
    /// began. Watch it again to learn more.
    pub struct Gone {
        #[serde(rename = "match")]
        pub id: MatchId,
    }

    /// Something has changed on a channel that the client subscribed to.
    pub struct Changed {
        pub channel: Channel,
    }

    /// Sent every 10 seconds. A client that hears nothing for 30 should reconnect.
    pub struct Heartbeat {
        /// How far each watched match has been sent. A broker can lose a frame: a client that is behind watches again.
        pub watching: Vec<Sent>,
    }

    /// The last event that a viewer has been sent.
    pub struct Sent {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub viewer: Viewer,
        pub seq: u64,
    }

    /// The server is about to close the connection. The client may reconnect.
    pub struct Bye {
        pub error: Refusal,
    }
}

/// How the client protocol travels over AMQP.
///
/// A client publishes commands to the exchange `warren.clients`, with `reply_to` naming a server-named queue of its
/// own and `correlation_id` a random secret that names the connection. The first goes to the routing key
/// [`CONNECT`](amqp::CONNECT). Each frame that comes back has a `reply_to`: the routing key for all later commands.
pub mod amqp {
    pub const CONNECT: &str = "connect";
}
