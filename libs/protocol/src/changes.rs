//! What every process publishes for all the others.

use crate::combat::Position;
use crate::request::messages;
use crate::{Channel, MatchId};

messages! {
    /// What has changed in one process. These are numbered, and one is sent at least every second, so that a gateway knows
    /// when it may have missed any.
    #[derive(Default)]
    pub struct Changes {
        /// Random, and new each time that the process starts.
        pub source: String,
        /// From 1, without gaps.
        pub number: u64,
        pub channels: Vec<Channel>,
        /// The matches that have moved, each with its latest commit. That is absent if only the log can tell.
        pub matches: Vec<(MatchId, Option<Position>)>,
        /// Anything may have changed, clocks included, as after an outage.
        pub everything: bool,
        /// The process is stopping, and has told all.
        pub last: bool,
    }

    /// Nobody waits for the reply to a request any more.
    pub struct Cancellation {
        pub reply_to: String,
        pub correlation: String,
    }
}

impl Changes {
    pub const TOPIC: &str = "changes";
}

impl Cancellation {
    pub const TOPIC: &str = "cancellations";
}
