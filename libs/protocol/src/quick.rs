//! Quick match: waiting to be paired with players of a like rating.

use serde_json::Value;

use crate::request::{messages, table};
use crate::{MatchId, Millis, Route};

table! {
    "quick.join": StartSearch => Search, User, Slow, |_| Route::Lobby;
    "quick.get": GetSearch => Search, User, Quick, |_| Route::Lobby;
    "quick.leave": EndSearch => Search, User, Quick, |_| Route::Lobby;
}

messages! {
    /// Waits for a match of one game, in place of any other, for as long as you stay connected and up to 30 minutes.
    #[serde(deny_unknown_fields)]
    pub struct StartSearch {
        pub game: String,
        /// What you bring in secret, such as a team.
        pub pick: Option<Value>,
    }

    /// Asks how your search stands. The channel `calls.USER` tells when to ask again.
    #[serde(deny_unknown_fields)]
    pub struct GetSearch {}

    /// Stops waiting. If you have just been paired it is too late, and the reply says so.
    #[serde(deny_unknown_fields)]
    pub struct EndSearch {}

    /// How a user's search for a match stands.
    #[derive(PartialEq)]
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Search {
        Idle,
        Waiting {
            game: String,
            waited_ms: Millis,
            /// How many more players must be waiting before there can be a match.
            missing: usize,
        },
        /// You are paired, and the match is about to start.
        Starting { game: String },
        /// Shown for a few minutes, or until the match is over.
        Found {
            #[serde(rename = "match")]
            id: MatchId,
        },
    }
}
