//! Chat.

use crate::request::{messages, table};
use crate::{Done, MatchId, Millis, Route};

table! {
    "chat.say": Say => Done, User, Quick, |_| Route::Lobby;
    "chat.list": ListChat => Chat, Anyone, Quick, |_| Route::Lobby;
}

messages! {
    /// Says something in a match, or in the lobby.
    #[serde(deny_unknown_fields)]
    pub struct Say {
        #[serde(rename = "match")]
        pub room: Option<MatchId>,
        /// Up to 500 characters.
        pub text: String,
    }

    /// Reads the chat of a match, or of the lobby. The lobby's needs a login.
    #[serde(deny_unknown_fields)]
    pub struct ListChat {
        #[serde(rename = "match")]
        pub room: Option<MatchId>,
    }

    /// The latest 100 lines, oldest first.
    pub struct Chat {
        pub lines: Vec<ChatLine>,
    }

    /// Something said.
    pub struct ChatLine {
        /// Unique, so that a client can tell which lines are new.
        pub id: String,
        pub at: Millis,
        /// Absent if the account is deleted.
        pub name: Option<String>,
        pub text: String,
    }
}
