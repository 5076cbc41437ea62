//! What every process publishes for all the others.

use std::collections::BTreeMap;

use crate::combat::Commit;
use crate::request::messages;
use crate::{Answer, Channel, Json, MatchId};

messages! {
    /// What has changed in one process. These are numbered, and one is sent at least every second, so that a gateway knows
    /// when it may have missed any.
    pub struct Changes<Fields = Json> {
        /// Random, and new each time that the process starts.
        pub source: String,
        /// From 1, without gaps.
        pub number: u64,
        pub channels: Vec<Channel>,
        /// What has been committed, and the replies to requests that came in batches, in the order that they came about.
        #[serde(default = "Vec::<Play<Fields>>::new", skip_serializing_if = "Vec::is_empty")]
        pub play: Vec<Play<Fields>>,
        /// The matches whose logs may have changed in a way that no commit tells of.
        pub doubted: Vec<MatchId>,
        /// Anything may have changed, clocks included, as after an outage.
        pub everything: bool,
        /// The process is stopping, and has told all.
        pub last: bool,
    }

    /// One item of [`Changes::play`].
    #[serde(rename_all = "kebab-case")]
    pub enum Play<Fields = Json> {
        Commit(Commit<Fields>),
        /// With the number of its call.
        Reply(u64, Answer),
    }

    /// A replica says that it is alive, and where it takes requests. One with no addresses asks all others to say so now.
    #[derive(Default)]
    pub struct Announcement {
        /// For each queue that it serves, the address of its own.
        pub addresses: BTreeMap<String, String>,
        /// The same by addresses that hold only until it reconnects, where the broker's confirmations can be trusted.
        pub present_addresses: BTreeMap<String, String>,
        /// How many requests wait in those that are not empty.
        pub waiting: BTreeMap<String, usize>,
        /// It is stopping, and should get no more requests.
        pub leaving: bool,
    }

    /// Nobody waits for the reply to a call any more.
    pub struct Cancellation {
        pub call: u64,
    }
}

impl<Fields> Default for Changes<Fields> {
    fn default() -> Self {
        let (source, number, channels, play, doubted, everything, last) = Default::default();
        Changes { source, number, channels, play, doubted, everything, last }
    }
}

impl Changes {
    pub const TOPIC: &str = "changes";
}

impl Announcement {
    pub const TOPIC: &str = "announcements";
}

impl Cancellation {
    pub const TOPIC: &str = "cancellations";
}
